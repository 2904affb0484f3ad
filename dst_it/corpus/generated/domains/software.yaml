# Made-up domains about software and IT, model-written. docs/builtin.md describes the format.
it_service_desk:
  names: help desk | itsm_incident | OpenSupportTicket
  about: Report a problem with work IT | first-line support incidents
  open: Is this IT? Something's not working. | i need to raise a ticket
  slots:
    area:
      names: category | queue
      about: what the trouble is with | Support queue for the incident.
      noun: the category
      values:
        network: I can't get online. | The wifi drops every few minutes.
        email: Nothing's reaching my inbox. | My messages sit in the outbox forever.
        printing: My documents never come out of the machine. | It says paper jam and there isn't one.
        hardware: My screen is cracked. | The laptop won't power on.
        login: It rejects my password. | I'm locked out of my account.
      say: It's to do with {}. | File it under {}
      with: about {}
      ask: What's the trouble with? | What isn't working?
    priority:
      names: prio | urgency
      about: P1 stops many people, P2 stops one person, P3 can wait | Urgency, from P1 (highest) to P3 (lowest)
      noun: the priority
      values:
        P1: The whole department is at a standstill. | Top urgency, nobody here can work.
        P2: It's only me, but I can't do a thing. | Middling urgency, I'd say.
        P3: No rush at all. | It's a niggle, get to it whenever.
      say: Make it a {}. | I'd call this {}
      with: as a {}
      ask: How urgent is it? | What priority should it have?
    asset_tag:
      names: device_id | ci
      about: inventory label on the device | Asset number of the affected machine
      noun: the asset tag
      kind: code
      say: The sticker says {}. | Asset tag {}
      with: on machine {}
      ask: What's the asset tag? | Can you read me the sticker underneath?
    callback:
      names: tel | reach_on
      about: number for the technician to ring | The caller's phone number.
      noun: my number
      kind: phone
      say: Ring me on {}. | My number is {}
      with: and call me on {}
      ask: What number can we call? | Where can the technician reach you?
    restarted:
      names: rebooted | tried_restart
      about: whether the user has already restarted the device | True once a reboot was tried
      noun: the restart
      "yes": I've turned it off and on again. | Rebooted twice already.
      "no": I haven't tried a reboot. | It's been running all week, I never shut it down.
      ask: Have you restarted it? | Did you try switching it off and on?
  scenes:
    - |
      A: Service desk, {:first name} speaking.
      U: Nobody on this floor can get on the internet, we're all stuck, and <before you ask, yes I rebooted|yes, I've restarted mine>. => area=network, priority=P1, restarted=true
      A: That's ticket {:code}. My direct line is {:phone}.
      U: Thanks. Mine's {callback}. => callback
    - |
      U: <laptop hinge snapped|dropped my laptop, screens smashed>, tag {asset_tag} => area=hardware, asset_tag
      A: I'll mark it P2.
      U: nah lowest is fine, ive got a spare => priority=P3
    - |
      U: Last month it was the printer, and now it won't accept my password. => area=login
      A: Have you restarted?
      U: <Not yet|No, should I>? => restarted=false
      A: Please do.
      U: OK, done that now. Same thing. => restarted=true
    - |
      A: Are you calling about machine {asset_tag}, and can we reach you on {callback}?
      U: <That's the machine|Right machine>, but I'm at home today. Use {callback.2}. => asset_tag, callback.2
      A: Thanks. What's wrong?
      U: The office chair squeaks.
      A: That's one for Facilities.
      U: Fair enough.
    - |
      U: What's the response time on a P1?
      A: Within {:duration}.
      U: Hm. Well, log my {area} problem as {priority}, phone {callback}. => area, priority, callback
      A: Logged.
      U: Actually <delete my number|take the phone number off>, I'm in meetings all day. => -callback
    - |
      U: Hello dear, none of my messages are sending, they just sit there in Outlook. => area=email
      A: What does the sticker on the computer say?
      U: Let me find my glasses. {asset_tag.2}. No, that's the telephone's. {asset_tag}. => asset_tag
      A: And how urgent?
      U: <Whatever you think, I don't mind|Any priority you like>. => priority=any
defect_report:
  names: bug tracker | file_bug | IssueCreate
  about: Report a defect in an app | Creates a bug for the developers.
  open: I think I've found a bug. | something's off in the app, where do I report it
  slots:
    summary:
      names: title | headline
      about: one-line description of the bug | Issue title
      noun: the title
      such as: Save button does nothing | crash on empty cart | Dates shown a day early | search ignores accents | Avatar upload hangs at 99% | dark mode hides the cursor
      say: Title it "{}". | The summary is {}
      with: titled "{}"
      ask: How would you sum it up? | What title shall I give it?
    broken_in:
      names: affects_version | bad_ver
      about: version in which the bug appears | First release known to be faulty.
      noun: the affected version
      such as: 4.2.0 | v5.0-rc1 | 4.10.3 | build 8812 | 2027.1 | 6.0 beta
      say: I see it on {}. | It broke in {}
      with: seen in {}
      ask: Which version has the bug? | What version are you on?
    worked_in:
      names: last_good | good_ver
      about: latest version without the bug | Last release that behaved
      noun: the last good version
      such as: 3.9.7 | v2.14 | 4.1.2 | build 8640 | 2026.4 | 3.0 LTS
      say: It was fine in {}. | The last good one was {}
      with: though {} was fine
      ask: When did it last work? | Which version was still OK?
    platforms:
      names: os_list | seen_on
      about: systems where it happens | Affected platforms
      noun: the platforms
      multiple: "true"
      values:
        iOS: It happens on my iPhone. | Apple phones are hit.
        Android: My Pixel does it. | I get it on a Samsung Galaxy.
        web: It shows up in the browser. | I hit it in Firefox.
        desktop: The installed PC program does it. | It's in the native app on my computer.
      say: It affects {}. | Reproduced on {}
      with: on {}
      ask: Where does it happen? | Which platforms are affected?
    frequency:
      names: repro_rate | how_often
      about: how reliably the bug occurs | Reproducibility.
      noun: the frequency
      values:
        always: Every single time. | Ten tries out of ten.
        sometimes: It comes and goes. | Maybe one go in five.
        once: I've only seen it the one time. | It happened yesterday and never again.
      say: It happens {}. | Mark the frequency as {}
      with: occurring {}
      ask: How often does it happen? | Can you reproduce it?
    assignee:
      names: owner | dev
      about: developer who should fix it | Handle of the person assigned
      noun: the assignee
      kind: username
      say: Assign it to {}. | {} should take this one
      with: assigned to {}
      ask: Who should get it? | Any assignee?
  scenes:
    - |
      U: Regression, "{summary}". <Fine|No problem> on {worked_in}, broken on {broken_in}, without fail. => summary, worked_in, broken_in, frequency=always
      A: {assignee} touched that code last. Assign to them?
      U: <Yep|You break it, you fix it. Yes>. => assignee
    - |
      U: app freezes on my iphone <now and then|every so often> => platforms=iOS, frequency=sometimes
      A: Does it happen in a browser too?
      U: lemme try
      A: Take your time.
      U: <yep there too|ok yes, browser as well>. my wifes android is fine tho => platforms=iOS+web
    - |
      U: Has anyone reported "{summary.2}"?
      A: Yes, that's {:code}, opened by {:username}.
      U: Mine's different, then. Call it "{summary}". I'm running {broken_in}. => summary, broken_in
      A: What was the last version that worked?
      U: <No idea, I only just installed it|Couldn't tell you>.
    - |
      U: Bug on Android and desktop, give it to {assignee}. => platforms=Android+desktop, assignee
      A: They've left the project.
      U: <Unassign it|Leave it with nobody for now>. And the desktop case was my own bad config, so strike that. => -assignee, platforms=Android
    - |
      A: I have it failing in {worked_in} and passing in {broken_in}.
      U: <That's backwards|Flip those>. => worked_in, broken_in
      A: Fixed. Who should look at it?
      U: Anyone on the team. => assignee=any
    - |
      U: It's, um, it crashed on {broken_in}, just the one time. => broken_in, frequency=once
      A: Could you try again?
      U: Oh, there it goes. And again. OK, it's <every time|on each try> now. => frequency=always
      A: Filed, thank you.
      U: Always happy to help.
cloud_vm_launch:
  names: compute | create_instance | CloudServerProvisioning
  about: Start a virtual server in the cloud | Provisions one VM with the given resources
  open: I need a new server. | spin me up a box
  slots:
    hostname:
      names: name | vm_id
      about: name given to the server | Instance label.
      noun: the hostname
      such as: api-prod-03 | scratchpad | db-replica-eu | gandalf | ci_runner_7 | staging-web
      say: Call it {}. | Hostname {}
      with: named {}
      ask: What should it be called? | Hostname?
    region:
      names: dc | placement
      about: part of the world where it runs | Data centre region
      noun: the region
      values:
        eu-central: Host it in Frankfurt. | The data must stay in Europe.
        us-east: Put it in Virginia. | Near our New York users.
        us-west: Oregon, please. | As close to California as you can.
        ap-south: Run it out of Mumbai. | Our customers are in India.
      say: Launch in {}. | Region {}
      with: in {}
      ask: Which region? | Where should it run?
    vcpus:
      names: cores | cpu
      about: number of virtual processors | vCPU count
      noun: the core count
      kind: count
      say: Set the cores to {}. | I need {} vCPU
      with: with {} vCPU
      ask: How many cores? | How much CPU?
    memory_gb:
      names: ram | mem
      about: memory in gigabytes | RAM size (GB).
      noun: the memory
      such as: 16 | 0.5 | 64 | eight | 128 | 3.75
      say: Give it {} GB of RAM. | Memory should be {} gigs
      with: with {} GB of memory
      ask: How much memory? | How many gigs of RAM?
    disk_gb:
      names: storage | vol_size
      about: disk size in gigabytes | Capacity of the boot volume, GB
      noun: the disk size
      kind: number
      say: I want a {} GB disk. | Storage of {} gigs
      with: on a {} GB disk
      ask: How big a disk? | How much storage?
    image:
      names: os | distro
      about: operating system to install | Boot image
      noun: the image
      such as: Ubuntu 24.04 | debian bookworm | Rocky Linux 9 | Windows Server 2022 | alpine | FreeBSD 14
      say: Install {}. | Boot it from {}
      with: running {}
      ask: Which operating system? | What image?
    public_ip:
      names: internet_facing | ext_ip
      about: whether it gets a public address | True to expose the server to the internet.
      noun: the public IP
      "yes": It has to be reachable from outside. | Give it an external address.
      "no": Keep it on the private network. | Nothing outside should see it.
      ask: Does it need a public IP? | Should it be reachable from the internet?
  scenes:
    - |
      U: {hostname}, {vcpus} vcpu, {memory_gb} gb ram, {disk_gb} gb disk, {image} => hostname, vcpus, memory_gb, disk_gb, image
      A: Region?
      U: <wherever|anywhere, dont care>. internal only => region=any, public_ip=false
    - |
      U: I'm putting up a little site for my choir. We're all in Germany. => region=eu-central
      A: Small is 2 cores with 4 GB of RAM. Large is 8 cores with 32 GB.
      U: <The small one is plenty|Small will do us>. => vcpus=2, memory_gb=4
      A: You'll want a public address for a website. Add one?
      U: <If you say so, yes|Yes please>. => public_ip=true
    - |
      U: How much is {disk_gb} GB of storage in us-west?
      A: About ${:decimal} a month.
      U: <Pricey|Ouch>. I'll take {disk_gb.2} GB, in {region}. => disk_gb.2, region
    - |
      U: Four cores, {image}, call it {hostname}. => vcpus=4, image, hostname
      A: That name's in use.
      U: {hostname.2}, then. And <two more cores|add a couple of cores>. => hostname.2, vcpus=6
      A: Sorry, my mistake, the first name is free after all.
      U: Good, use that one. => hostname
    - |
      U: Can you launch something in <São Paulo|Johannesburg> on {image}? => image
      A: We have no region there. I could do us-east.
      U: No, the latency would kill us. Forget the image as well, I'll rethink the whole thing. => -image
    - |
      A: Your last VM had {memory_gb} GB of memory and ran {image}. Copy that?
      U: Same memory, but <switch to|this time> {image.2}. => memory_gb, image.2
      A: Disk?
      U: 100 for the system and 400 for data, all on one volume. => disk_gb=500
workspace_account_admin:
  names: user accounts | iam_add_user | InviteMember
  about: Create an account for someone in a shared workspace | identity and access management
  open: I need to add a user. | Somebody needs a login.
  slots:
    handle:
      names: login | uid
      about: username of the account | Sign-in name.
      noun: the username
      kind: username
      say: The username should be {}. | Register them as {}
      with: as {}
      ask: What username? | What will they sign in as?
    primary_email:
      names: mail | invite_to
      about: main address of the account | Where the invitation is sent
      noun: the main email
      kind: email
      say: Send the invite to {}. | Their main address is {}
      with: inviting {}
      ask: What's their email? | Where do I send the invite?
    recovery_email:
      names: backup_mail | alt
      about: address for password resets | Fallback email if locked out
      noun: the recovery email
      kind: email
      say: Resets should go to {}. | Use {} as the backup
      with: with {} for recovery
      ask: Is there a recovery address? | Where should password resets go?
    role:
      names: access_level | perm
      about: what the account may do | Permission tier.
      noun: the role
      values:
        viewer: They should look but not touch. | Read-only is enough.
        editor: They need to change documents, but not settings. | Give them write access.
        admin: They need full control. | They'll be managing everyone else's accounts.
        billing: They only deal with our invoices. | Just let them update the company card.
      say: Give them the {} role. | Access level {}
      with: with {} rights
      ask: Which role? | What should they be allowed to do?
    groups:
      names: member_of | teams
      about: groups the account joins | Group memberships
      noun: the groups
      multiple: "true"
      such as: design | on-call | EMEA Sales | contractors | data-platform | Legal | all-hands
      say: Add them to {}. | They belong in {}
      with: in {}
      ask: Which groups? | What teams are they in?
    mfa:
      names: two_factor | require_2fa
      about: whether a second factor is required | True to enforce two-step sign-in
      noun: two-factor
      "yes": Make them use an authenticator app. | A password alone isn't enough.
      "no": Password only is fine. | Don't force two-step on them.
      ask: Require two-factor? | Should I enforce two-step sign-in?
  scenes:
    - |
      U: <Create|Set up> {handle}, email {primary_email}, read-only, in {groups}. => handle, primary_email, role=viewer, groups
      A: Recovery address?
      U: <Same one|Just reuse that address>. => recovery_email={primary_email}
    - |
      U: I'm an admin, {:username}, and I want an account for our new bookkeeper, who only needs the invoices. => role=billing
      A: I suggest {handle} or {handle.2} as the username.
      U: <Either|Toss a coin>. => handle=any
      A: Two-factor?
      U: With money involved? Of course. => mfa=true
    - |
      U: backup is {recovery_email}, main is {primary_email} => recovery_email, primary_email
      A: The backup bounced.
      U: <just remove it|ok clear that one> => -recovery_email
    - |
      A: {:person} is in {groups} and {groups.2}. Should the new user mirror that?
      U: Yes, <plus|and also> {groups.3}. => groups+groups.2+groups.3
      A: {groups.2} can see salary data.
      U: Whoa, not that one then. => groups+groups.3
    - |
      U: What can an editor do that a viewer can't?
      A: Change and delete files.
      U: <OK, they'll need that|Then that's the one they need>. Username {handle}. => role=editor, handle
      A: Creating {handle.2} as editor.
      U: The name's wrong, it's {handle}. => handle
    - |
      U: Make {handle} a superowner with no 2FA, it's a test account. => handle, mfa=false
      A: There's no such role. Admin is the highest, and it must have 2FA.
      U: <Fine, admin, and turn it on|All right, admin with 2FA>. => role=admin, mfa=true
      A: Done. Questions go to {:email}.
      U: Noted, thanks.
pull_request_tool:
  names: create_pull_request | code review | vcs.merge_request
  about: Open a pull request between two branches | Proposes a code change for review.
  open: My change is ready for review. | open a PR for me
  slots:
    head:
      names: source_branch | from
      about: branch that holds the change | The branch to be merged
      noun: the source branch
      such as: fix/null-avatar | feature/bulk-export | jk-wip | hotfix-2291 | chore/bump-deps | refactor_parser
      say: My work is on {}. | Merge from {}
      with: from {}
      ask: Which branch has your changes? | What's the source branch?
    base:
      names: target_branch | into
      about: branch that receives the change | Branch to merge into.
      noun: the target branch
      such as: main | develop | release/3.2 | trunk | next | stable-2026
      say: It should land on {}. | Target {}
      with: into {}
      ask: Into which branch? | What's the base?
    reviewer:
      names: r | request_review_from
      about: who is asked to review | Reviewer's handle
      noun: the reviewer
      kind: username
      say: Ask {} to review. | I want {} to look it over
      with: for {} to review
      ask: Who should review it? | Any reviewer in mind?
    labels:
      names: tags | lbls
      about: labels put on the request | List of tags
      noun: the labels
      multiple: "true"
      such as: security | needs-docs | breaking change | perf | good first review | backend | i18n
      say: Label it {}. | Tag it with {}
      with: tagged {}
      ask: Any labels? | How should it be tagged?
    strategy:
      names: merge_method | how
      about: how the commits are combined | Merge strategy.
      noun: the merge method
      values:
        squash: Fold it all into one commit. | Collapse my messy history into a single change.
        rebase: Replay my commits on top, one by one. | Keep each commit but keep the history linear.
        merge_commit: Join the branches with a two-parent commit. | Do it the no-fast-forward way.
      say: Use {}. | The method should be {}
      with: using {}
      ask: Which merge method? | How should the commits land?
    draft:
      names: wip | is_draft
      about: whether it opens as a draft | True if not yet ready to merge
      noun: the draft status
      "yes": It isn't finished, so mark it that way. | Flag it as work in progress.
      "no": It's good to go as it is. | Open it as ready.
      ask: Open it as a draft? | Is it still work in progress?
  scenes:
    - |
      U: PR into {base} from {head}, <cc|review by> {reviewer}, squash it => base, head, reviewer, strategy=squash
      A: Draft?
      U: <n|nope> => draft=false
    - |
      A: You pushed {head} a minute ago and {head.2} last week. Open a request for one?
      U: The <recent|fresh> one. Tests are still red, so not ready for merging. => head, draft=true
      A: Against {base}?
      U: Not {base}, {base.2}. => base.2
    - |
      U: <tag it|labels are> {labels} and {labels.2} => labels+labels.2
      A: The bot also suggests {labels.3}.
      U: bot's wrong
      A: OK, leaving it out.
      U: tbh remove all the labels, nobody reads them => -labels
    - |
      U: {:username} wrote most of {head} before going on leave, and I'm just getting it over the line. => head
      A: Code owners are {reviewer} and {reviewer.2}.
      U: <Second one|The latter>, the first is swamped. => reviewer.2
      A: Merge method?
      U: <No preference|I really don't care>. => strategy=any
    - |
      U: Is {base} frozen right now?
      A: No, it reopened this morning.
      U: Great, target it, as a draft, with {strategy}. => base, draft=true, strategy
      A: Opened. All checks pass.
      U: <Oh nice|Sweet>, flip it to ready. => draft=false
    - |
      U: Could you do an octopus merge of {head}? => head
      A: I only do squash, rebase or merge commit.
      U: Middle one. And add the {labels} label. => strategy=rebase, labels
      A: Done.
      U: <Thanks, that was the main thing|Cheers, that's my main job done>.
log_search_query:
  names: search_logs | observability | LogExplorer
  about: Search the logs of running services | Returns log lines that match a filter
  open: I need to dig through some logs. | can you grep something for me
  slots:
    service:
      names: app | svc
      about: service whose logs are searched | Name of the emitting application.
      noun: the service
      such as: checkout-api | nginx | auth gateway | image-resizer | billing_worker | Kafka Connect
      say: Look at {}. | I want the logs of {}
      with: from {}
      ask: Which service? | Whose logs?
    contains:
      names: q | needle
      about: text that lines must contain | Search phrase
      noun: the search text
      such as: connection reset | OOMKilled | status=502 | deadlock detected | NullPointerException | token expired
      say: Search for {}. | Find lines with "{}"
      with: matching "{}"
      ask: What text should I look for? | What's the search phrase?
    excludes:
      names: not_q | filter_out
      about: text that rules a line out | Lines holding this phrase are hidden.
      noun: the exclusion
      such as: healthcheck | GET /ping | retrying | Googlebot | cache miss | deprecated call
      say: Hide anything with {}. | Leave out the "{}" lines
      with: without "{}"
      ask: Anything to filter out? | What should I hide?
    min_level:
      names: severity | lvl
      about: lowest severity shown | Log level threshold
      noun: the log level
      values:
        DEBUG: Show me the most verbose output there is. | I want even the developer chatter.
        INFO: Routine messages and up. | Normal operational lines too, just not the verbose stuff.
        WARN: Anything worrying, even if it didn't fail. | Cautions and worse.
        ERROR: Only the actual failures. | Just what really went wrong.
      say: Level {} and above. | Set the threshold to {}
      with: at {} level
      ask: From which level? | What minimum severity?
    lookback:
      names: window | since
      about: how far back to search | Length of the time range, ending now
      noun: the time window
      kind: duration
      say: Go back {}. | Cover a span of {}
      with: going back {}
      ask: How far back? | Over what period?
    limit:
      names: max_rows | n
      about: most lines to return | Result cap.
      noun: the row limit
      kind: number
      say: Stop at {} lines. | No more than {} results
      with: capped at {} rows
      ask: How many lines at most? | What limit?
  scenes:
    - |
      U: {service} logs with "{contains}" but not "{excludes}", <going back|window of> {lookback} => service, contains, excludes, lookback
      A: {:number} lines match.
      U: <too many|yikes>. failures only, first {limit} => min_level=ERROR, limit
    - |
      U: I got paged at {:time} and I've no idea what's wrong. Search every service, I don't care which, for {contains}. => service=any, contains
      A: Nothing found.
      U: <Try|How about> {contains.2}. => contains.2
      A: Nothing again. The index was lagging, though, and has just caught up.
      U: Then rerun my first phrase. => contains
    - |
      A: Most of these lines say "{excludes}". Hide them?
      U: <Please|God, yes>. => excludes
      A: Now there are none left.
      U: Ha. Undo that filter. => -excludes
    - |
      U: How long do you keep logs for?
      A: For {lookback}.
      U: <Search that whole span|Use all of that> on {service}, warnings and up. => lookback, service, min_level=WARN
    - |
      U: 200 lines of {service} at {min_level} => limit=200, service, min_level
      A: Here they are.
      U: <halve that|half as many pls> => limit=100
      A: Done.
      U: thx for the info
    - |
      U: I thought it was {service.2} but the trace points at {service}, so let's look there. => service
      A: Level and time range?
      U: The range is {lookback}. <I'm still thinking about the level|Give me a sec on the level>. => lookback
      A: DEBUG would show the most.
      U: OK, do that. => min_level=DEBUG
database_backup_plan:
  names: db backups | ScheduleSnapshot | backup_policy
  about: Set up regular backups of a database | snapshot schedule and retention
  open: We ought to be backing this thing up. | I'd like to configure snapshots.
  slots:
    database:
      names: db | instance
      about: database to back up | Name of the source database
      noun: the database
      such as: orders_prod | crm | Analytics Warehouse | pg-main-2 | wiki_db | legacy inventory
      say: Back up {}. | The database is {}
      with: of {}
      ask: Which database? | What are we backing up?
    cadence:
      names: freq | every
      about: how often a backup is taken | Schedule interval.
      noun: the frequency
      values:
        hourly: Every sixty minutes. | Twenty-four times a day.
        daily: Once every night. | One each morning.
        weekly: Every seven days. | Just on Sundays.
        monthly: Twelve times a year. | On the first of each month.
      say: Run it {}. | I want {} backups
      with: running {}
      ask: How often? | On what schedule?
    run_at:
      names: start_time | at
      about: time of day the job starts | When the backup kicks off
      noun: the start time
      kind: time
      say: Kick it off at {}. | Our quiet spell is {}, so start then
      with: starting at {}
      ask: At what time? | When should it start?
    keep_for:
      names: retention | ttl
      about: how long each backup is kept | Retention period.
      noun: the retention
      such as: 30 days | seven years | a fortnight | 72 hours | six months | one quarter
      say: Keep each one for {}. | Delete them after {}
      with: kept for {}
      ask: How long should we keep them? | What retention?
    encrypted:
      names: enc | encrypt_at_rest
      about: whether the backup files are encrypted | True to encrypt stored snapshots
      noun: encryption
      "yes": Nobody should read them without the key. | Encrypt the files.
      "no": Plain files are fine. | Don't bother with encryption.
      ask: Should they be encrypted? | Encrypt the snapshots?
    notify:
      names: on_failure_mail | alert_addr
      about: address told when a backup fails | Failure contact
      noun: the failure email
      kind: email
      say: If it fails, mail {}. | Failures go to {}
      with: reporting failures to {}
      ask: Who hears about failures? | Where do I send failure reports?
  scenes:
    - |
      U: Snapshot {database} <every night|each day> at {run_at} and hang on to them for {keep_for}. => database, cadence=daily, run_at, keep_for
      A: Encrypted?
      U: It's customer data, so <definitely|it has to be>. => encrypted=true
    - |
      U: We lost {database.2} in {:year} and I still have nightmares. This time I want {database} protected properly. => database
      A: I'd suggest hourly, kept for {keep_for}.
      U: <Hourly's good|Yes to hourly>, but our auditors say {keep_for.2}. => cadence=hourly, keep_for.2
    - |
      U: backup every 5 mins pls
      A: The choices are hourly, daily, weekly or monthly.
      U: <most frequent one then|whichever is most often> => cadence=hourly
      A: Failure reports to {notify}?
      U: that guy left. {notify.2} => notify.2
    - |
      A: What time should the job begin?
      U: Nobody uses {database} any more, so <it makes no odds|any time at all>. That's the one to back up, by the way. => run_at=any, database
      A: And how often?
      U: Once a month, unencrypted. => cadence=monthly, encrypted=false
    - |
      U: Start at {run_at}, {cadence}, errors to {notify}. => run_at, cadence, notify
      A: Saved. You'll get a test mail now.
      U: <On second thought|You know what>, no emails, we've got a dashboard for that. => -notify
    - |
      U: Does encryption slow the restore down?
      A: By about {:percent} percent.
      U: I can live with that, <turn it on|enable it>. => encrypted=true
      A: Retention?
      U: I need to ask Legal. We have a weekly call.
dns_zone_edit:
  names: dns | upsert_record | DomainRecords
  about: Add or change a DNS record | Edits one entry in a domain's zone file.
  open: I have to change something in our DNS. | need a new record added
  slots:
    zone:
      names: domain | apex
      about: domain whose records are edited | DNS zone name
      noun: the domain
      such as: plumtree.example | harbour-books.test | kiteworks.example | my-pottery.test | oakandash.example | zentrale.test
      say: It's for {}. | Edit the {} zone
      with: under {}
      ask: Which domain? | What zone is it in?
    label:
      names: host | subdomain
      about: name of the record within the domain | The part before the domain.
      noun: the subdomain
      such as: www | shop | _dmarc | api.staging | vpn2 | docs
      say: The host part is {}. | Create it on the {} subdomain
      with: for host {}
      ask: Which subdomain? | What's the host name?
    record_type:
      names: rr | type
      about: type of DNS record | Resource record type
      noun: the record type
      values:
        AAAA: It maps to an IPv6 address. | I need the version six address kind.
        CNAME: It's an alias for another name. | Just make one name follow another.
        MX: It says where our mail is delivered. | It's for the incoming mail server.
        TXT: It holds a verification string. | It's a bit of free text for SPF.
      say: The type is {}. | I need a record of type {}
      with: of type {}
      ask: What type of record? | Which record type?
    points_to:
      names: rdata | content
      about: what the record resolves to | Value stored in the record
      noun: the value
      such as: lb-4.hosting.example | 2001:db8::7a | mx1.postbox.test | verify=8f31c2 | edge.cdn.example | pages.sitehost.test
      say: Point it at {}. | The value is {}
      with: pointing to {}
      ask: What should it point to? | What's the value?
    ttl_seconds:
      names: ttl | cache_secs
      about: seconds for which resolvers may cache it | Time to live, in seconds.
      noun: the TTL
      kind: number
      say: TTL {}. | Let it be cached for {} seconds
      with: with a TTL of {}
      ask: What TTL? | How many seconds should it be cached?
  scenes:
    - |
      U: {zone}, add {record_type} {label} => zone, record_type, label
      A: Value and TTL?
      U: {points_to}, <ttl|cache for> {ttl_seconds} => points_to, ttl_seconds
    - |
      U: I don't understand any of this, but my web person says {label} has to be an alias of something. => label, record_type=CNAME
      A: Did they say of what?
      U: <Hang on, I'll look for the email|It's in a text somewhere, one moment>.
      A: No hurry.
      U: Here. "Change it from {points_to.2} to {points_to}". => points_to
    - |
      A: You own {zone} and {zone.2}. Which one?
      U: <Not the first, that's parked|The second>. We're moving our incoming mail. => zone.2, record_type=MX
      A: TTL in seconds?
      U: Five minutes, whatever that is in seconds. => ttl_seconds=300
    - |
      U: Can I add an SRV record on {zone}? => zone
      A: Not here. I can do AAAA, CNAME, MX and TXT.
      U: <Pity|Shame>. I'll put the details in a text record instead. Any TTL. => record_type=TXT, ttl_seconds=any
    - |
      U: Set {label} to {points_to}. => label, points_to
      A: That would overwrite the live site.
      U: <Stop, stop|Whoa, no>. Clear both of those. => -label, -points_to
      A: Nothing was changed.
      U: Phew. Let's use host {label.2}, and I'll get the value later. => label.2
    - |
      U: What's the TTL on the record right now?
      A: It's {ttl_seconds}.
      U: <Keep that|Leave it at that>, and repoint it to {points_to}. => ttl_seconds, points_to
      A: Done. It may take {:duration} to spread.
      U: Cool, I'll shop around for a monitor meanwhile.
feature_flag_rollout:
  names: feature flags | set_rollout | ToggleService
  about: Release a feature to a share of users | gradual rollout settings for one flag
  open: I want to start rolling something out. | Time to flip a flag.
  slots:
    flag:
      names: key | toggle_nm
      about: feature flag being changed | Identifier of the flag.
      noun: the flag
      such as: new-checkout | darkModeV2 | ai_suggestions | inline comments | fast-search-beta | SIDEBAR_REDESIGN
      say: The flag is {}. | Roll out {}
      with: for {}
      ask: Which flag? | What feature is it?
    environment:
      names: env | stage
      about: environment in which the change applies | Deployment tier
      noun: the environment
      values:
        dev: Only on the engineers' sandbox. | Just where we write the code.
        staging: On the pre-release copy. | In the rehearsal environment that QA uses.
        production: Do it on the live site. | For real customers this time.
      say: Apply it in {}. | This is for {}
      with: in {}
      ask: Which environment? | Where should it apply?
    share:
      names: pct | exposure
      about: percentage of users who get the feature | Rollout size in percent
      noun: the rollout share
      kind: percent
      say: Show it to {} percent of users. | Ramp to {}%
      with: at {}% of traffic
      ask: What share of users? | How far do we ramp?
    abort_at:
      names: error_threshold | rollback_pct
      about: error rate, in percent, that triggers a rollback | The flag turns off above this failure percentage.
      noun: the rollback threshold
      such as: 0.5 | 2 | 1.25 | five | 0.1 | 3.5
      say: Roll back if errors pass {}%. | Bail out at {} percent failures
      with: aborting at {}% errors
      ask: At what error rate do we roll back? | What's the abort threshold?
    market:
      names: geo | only_in
      about: country to which the rollout is limited | Targeted country
      noun: the country
      kind: country
      say: Limit it to {}. | Only users in {}
      with: just in {}
      ask: Which country? | Any geographic limit?
    sticky:
      names: consistent | pin_users
      about: whether a user keeps the same variant between visits | True for sticky bucketing
      noun: stickiness
      "yes": Once someone has it they should keep it. | Same experience on every visit.
      "no": Re-roll the dice on each request. | People can land on either side each time.
      ask: Should assignment be sticky? | Do users keep their variant?
  scenes:
    - |
      U: {flag} to {share}% in <prod|live>, kill it if errors hit {abort_at}% => flag, share, environment=production, abort_at
      A: Any country limit?
      U: <nah anywhere is fine|doesnt matter where> => market=any
    - |
      U: Where is {flag} at right now?
      A: It's at 10 percent in staging.
      U: <Triple that|Take it to three times that>, same environment. => flag, share=30, environment=staging
    - |
      A: Rollout assistant. What shall we ship?
      U: {flag}. Legal hasn't cleared {market.2} yet, so start with {market}. => flag, market
      A: Should people keep the variant they get?
      U: <Yes|Obviously>, otherwise support will riot. => sticky=true
    - |
      U: Give it to half of the users, with rollback at {abort_at} percent. => share=50, abort_at
      A: Rolling out to {abort_at} percent, then.
      U: <No no|Wrong way round>, that's the error limit. The rollout is 50. => abort_at, share=50
    - |
      U: Turn on {flag} in {environment} for {market}. => flag, environment, market
      A: I recommend a rollback threshold of {abort_at}%.
      U: <Sensible, do it|Agreed>. And remove the country rule, I added it out of habit. => abort_at, -market
    - |
      U: uh, ramp to {share.2}, actually no, {share} percent, not sticky => share, sticky=false
      A: Which flag?
      U: the one {:first name} made, <i forget the name|cant remember what its called>
      A: That would be {flag}.
      U: thats it => flag
image_convert_call:
  names: convert_image | ImageTransformAPI | picture resizer
  about: Resize a picture and save it in another format | Image processing endpoint.
  open: I've got a picture that needs converting. | can you process an image
  slots:
    input_file:
      names: src | path
      about: picture to be converted | Source file name
      noun: the file
      such as: IMG_4471.heic | scans/page-03.bmp | hero banner.psd | team_photo.raw | logo-final-v3.svg | DSC00918.arw
      say: The file is {}. | Take {} as the input
      with: from {}
      ask: Which file? | What's the source image?
    output_format:
      names: fmt | save_as
      about: file format of the result | Target encoding.
      noun: the format
      values:
        jpeg: The usual lossy photo format. | Save it as a .jpg.
        png: Portable Network Graphics, please. | The lossless one everybody uses for screenshots.
        webp: Google's format for websites. | That modern web one from Google.
        tiff: Tagged Image File Format. | The archival one ending in .tif.
      say: Save it as {}. | I need {} out
      with: as {}
      ask: Which format? | What should I save it as?
    width_px:
      names: w | out_width
      about: width of the result in pixels | Horizontal size, px
      noun: the width
      kind: number
      say: Make it {} wide. | Width {} pixels
      with: "{} pixels across"
      ask: How wide? | What width?
    height_px:
      names: h | out_height
      about: height of the result in pixels | Vertical size, px
      noun: the height
      kind: number
      say: Make it {} tall. | Height {} pixels
      with: "{} pixels high"
      ask: How tall? | What height?
    rotate_deg:
      names: angle | rot
      about: rotation in degrees, negative for anticlockwise | Degrees to turn the picture.
      noun: the rotation
      such as: 90 | -90 | 180 | -2.5 | 45 | 0.8 | -15
      say: Rotate by {} degrees. | Turn it {}°
      with: rotated {} degrees
      ask: Any rotation? | By what angle?
    strip_metadata:
      names: no_exif | scrub
      about: whether camera and location data are removed | True to drop EXIF tags
      noun: the metadata stripping
      "yes": Nobody should see where it was taken. | Wipe the EXIF.
      "no": Keep the camera details in it. | The GPS tags must survive.
      ask: Strip the metadata? | Shall I remove the EXIF data?
  scenes:
    - |
      U: {input_file} to {output_format}, {width_px} by {height_px} => input_file, output_format, width_px, height_px
      A: Done. It came out sideways.
      U: <rotate|turn it> {rotate_deg} => rotate_deg
    - |
      U: I need a square avatar from {input_file}, {width_px} pixels wide. => input_file, width_px, height_px={width_px}
      A: The file holds your home's coordinates. Remove them?
      U: <Gosh, yes|Yes, good catch>. => strip_metadata=true
    - |
      U: Can you make it an animated GIF?
      A: No, only jpeg, png, webp or tiff.
      U: Which is smallest?
      A: Usually webp.
      U: <That, then|Go with that>. Height {height_px}, and the width can be anything. => output_format=webp, height_px, width_px=any
    - |
      U: The original is {:number} wide, which is silly. I want {height_px} high and {width_px} across. => height_px, width_px
      A: That will stretch the faces.
      U: <Then drop the height setting|OK, unset the height>. => -height_px
    - |
      A: I see two uploads, {input_file} and {input_file.2}.
      U: <First|The former>. Tilt it by {rotate_deg} and leave the EXIF alone. => input_file, rotate_deg, strip_metadata=false
      A: Here's a preview.
      U: Worse. Try {rotate_deg.2}. => rotate_deg.2
      A: And now?
      U: No, the earlier angle was better. => rotate_deg
    - |
      U: jpg, 800 wide => output_format=jpeg, width_px=800
      A: The transparent background will turn white.
      U: <oh right|ugh>, png then, and twice the width for retina => output_format=png, width_px=1600
software_seat_licence:
  names: licences | saas_subscription | ChangePlanAndSeats
  about: Manage a company's software subscription | plan, seats and add-ons for a customer account
  open: I'm calling about our subscription. | We need to sort out our licences.
  slots:
    customer:
      names: account_name | tenant
      about: company that holds the subscription | Customer organisation.
      noun: the company
      kind: company
      say: The account is under {}. | I'm with {}
      with: for {}
      ask: Which company is the account for? | What's the account name?
    plan:
      names: edition | sku
      about: subscription tier wanted | Product edition
      noun: the plan
      values:
        Starter: The most basic tier will do. | Your entry-level package.
        Pro: The middle tier. | One step up from the basic package.
        Enterprise: We need your top tier. | The big corporate package.
      say: Put us on {}. | We want the {} plan
      with: on the {} plan
      ask: Which plan? | What tier do you want?
    seats:
      names: users | qty
      about: total number of licensed users | Seat count after the change
      noun: the seat count
      kind: number
      say: We need {} seats. | License {} people
      with: with {} seats
      ask: How many seats? | How many users in total?
    add_ons:
      names: modules | bolt_ons
      about: optional modules to include | Paid extras on the subscription.
      noun: the add-ons
      multiple: "true"
      values:
        SSO: Staff should sign in with their company login. | It has to work with our identity provider.
        audit_log: We need a record of who did what. | Compliance wants a trail of every action.
        sandbox: We'd like a safe copy to experiment in. | Give us a test environment.
        priority_support: We want to jump the help queue. | Our tickets should be answered first.
      say: Include {}. | We'd like {} on top
      with: plus {}
      ask: Any add-ons? | Which extra modules do you want?
    po_number:
      names: purchase_order | po
      about: purchase order quoted on the invoice | The customer's PO reference
      noun: the PO number
      kind: code
      say: Our PO is {}. | Quote {} on the invoice
      with: against PO {}
      ask: Do you have a PO number? | What reference goes on the invoice?
    auto_renew:
      names: evergreen | renews
      about: whether the term renews by itself | True if it rolls over at expiry
      noun: auto-renewal
      "yes": Let it roll over each year. | I don't want to have to remember to renew.
      "no": It should lapse unless we say so. | Don't renew it without asking.
      ask: Should it renew automatically? | Keep auto-renew on?
  scenes:
    - |
      A: Renewals, this is {:person} at {:company}.
      U: <Hi|Hello>, I'm from {customer}. We've got 40 seats and need ten more. => customer, seats=50
      A: Fifty it is. Staying on {plan}?
      U: <Yes|For now, yes>. => plan
    - |
      U: What does Enterprise cost for {seats.2} people?
      A: {:amount} a year.
      U: <Good grief|Wow, no>. The cheapest tier, {seats} seats, and it mustn't renew by itself. => plan=Starter, seats, auto_renew=false
    - |
      U: We'd like SSO and the sandbox, on PO {po_number}. => add_ons=SSO+sandbox, po_number
      A: Most firms your size take the audit log too.
      U: We'll have that instead of the sandbox. => add_ons=SSO+audit_log
      A: That PO has expired.
      U: <Strike it|Take it off>, and I'll chase purchasing for a new one. => -po_number
    - |
      U: {customer}, {plan}, {seats} users, po {po_number} => customer, plan, seats, po_number
      A: Auto-renew?
      U: <dont mind either way|makes no difference to us> => auto_renew=any
    - |
      U: We used to be {customer.2}, but since the merger the account should say {customer}. => customer
      A: Updated. Can I interest you in priority support?
      U: <No thanks|Not at that price>.
      A: It's free for the first year.
      U: Oh, then <yes|go on>. => add_ons=priority_support
    - |
      U: Is there a <student|charity> plan?
      A: No, but I can offer Pro with {seats} seats, renewing automatically.
      U: Deal, except for the automatic renewal. => plan=Pro, seats, auto_renew=false
      A: Your quote is {:code}.
      U: You're a pro, thanks.
string_localisation_job:
  names: translate_strings | l10n | LocalizeResourceFile
  about: Translate the text of an app into another language | machine translation of a resource bundle
  open: Our app needs translating. | kick off a localisation run
  slots:
    source_lang:
      names: src | from_locale
      about: language the strings are written in | Original language.
      noun: the source language
      kind: language
      say: The original is in {}. | Translate out of {}
      with: from {}
      ask: What language is it in now? | What's the source language?
    target_lang:
      names: tgt | to_locale
      about: language to produce | Language of the output
      noun: the target language
      kind: language
      say: We need it in {}. | Translate into {}
      with: into {}
      ask: Into which language? | What's the target?
    register:
      names: tone | formality
      about: how the text addresses the user | Level of formality
      noun: the tone
      values:
        formal: Address people as you would a judge. | Use the polite forms throughout.
        neutral: Neither stiff nor chummy. | Plain, middle-of-the-road wording.
        casual: Talk to them like a friend. | Keep it breezy, they're teenagers.
      say: Keep the tone {}. | It should sound {}
      with: in a {} tone
      ask: What tone? | How formal should it be?
    protected_terms:
      names: dnt | glossary_keep
      about: words that must stay untranslated | Do-not-translate list.
      noun: the protected terms
      multiple: "true"
      such as: QuickPost | Smart Inbox | API key | Zenboard | Turbo Mode | webhook | MyVault
      say: Don't translate {}. | Leave {} untouched
      with: keeping {} as is
      ask: Any terms to leave alone? | What shouldn't be translated?
    callback_url:
      names: hook | post_to
      about: address called when the job ends | URL that receives the result
      noun: the callback URL
      kind: url
      say: Post the result to {}. | Ping {} when it's done
      with: calling back {}
      ask: Where should the result go? | Is there a callback URL?
    human_review:
      names: proofread | post_edit
      about: whether a person checks the output | True to add a proofreading step
      noun: the proofreading
      "yes": I want a native speaker to check it. | Have someone read it over.
      "no": Raw machine output will do. | Skip the proofreader.
      ask: Should a person review it? | Do you want proofreading?
  scenes:
    - |
      U: Into {target_lang} from {source_lang}, {register}, <and post it to|results to> {callback_url}. => target_lang, source_lang, register, callback_url
      A: Proofreading adds {:duration}. Want it?
      U: <We ship tonight, so no|No time for that>. => human_review=false
    - |
      U: Last time you turned {protected_terms} into something about goats. Leave it alone this time. => protected_terms
      A: Apologies. Anything else to protect?
      U: {protected_terms.2}. And get <an actual human|a real person> to check. => protected_terms+protected_terms.2, human_review=true
    - |
      A: The file looks like {source_lang.2}. Is that right?
      U: <Close, but it's|No, it's> {source_lang}. => source_lang
      A: And the target?
      U: Same language, I only want it rewritten to sound more laid-back. => target_lang={source_lang}, register=casual
    - |
      U: do you support {target_lang.2}
      A: We do.
      U: good to know for later. today its {target_lang}, <any tone|tone doesnt matter> => target_lang, register=any
    - |
      U: Call back {callback_url}, and protect {protected_terms}, {protected_terms.2} and {protected_terms.3}. => callback_url, protected_terms+protected_terms.2+protected_terms.3
      A: That address returns a 404.
      U: <Forget the callback|Scrap the URL>, I'll poll. Also the last of those terms can be translated after all. => -callback_url, protected_terms+protected_terms.2
    - |
      U: Excuse my English, I speak normally {:language}. Our menus are written in {source_lang} and our new client reads only {target_lang}. => source_lang, target_lang
      A: Should it be formal?
      U: <Yes, they are a ministry|Yes, very much>. => register=formal
      A: Started.
      U: Many thanks to you.
