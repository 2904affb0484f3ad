# Made-up domains about smart homes and gadgets, model-written. docs/builtin.md describes the format.
home_thermostat:
  names: thermostat | hvac_ctl | SetClimateZone
  about: Control the heating and cooling at home | Sets the mode and temperatures of one zone.
  open: I want to fiddle with the thermostat. | climate settings please
  slots:
    zone:
      names: room | area
      about: part of the house to control | Heating zone
      noun: the room
      such as: living room | nursery | loft | main bedroom | conservatory | granny annex | study
      say: It's for the {}. | Do the {}
      with: in the {}
      ask: Which room? | For which zone?
    mode:
      names: op_mode | function
      about: what the system does | Operating mode.
      noun: the mode
      values:
        heat: Warm the place up. | Get the radiators going.
        cool: Put the air con on. | It's sweltering, chill it down.
        fan_only: Just move the air around. | Blow air without changing its temperature.
        dry: Get the damp out of the air. | Run it as a dehumidifier.
      say: Switch to {}. | I want {} mode
      with: in {} mode
      ask: Which mode? | What should the system do?
    day_temp:
      names: comfort_c | setpoint
      about: target temperature by day, in Celsius | Daytime set point
      noun: the daytime temperature
      such as: 21 | 19.5 | twenty-two | 20.5 | 23 | twenty
      say: Keep it at {} during the day. | Daytime should be {} degrees
      with: at {} by day
      ask: What temperature by day? | How warm in the daytime?
    night_temp:
      names: setback_c | sleep_temp
      about: target temperature overnight, in Celsius | Night set point
      noun: the night temperature
      such as: 16 | 17.5 | fifteen | 18 | 14.5 | seventeen
      say: Overnight make it {}. | {} degrees while we sleep
      with: with {} overnight
      ask: And at night? | What temperature overnight?
    sensor_offset:
      names: calib | trim
      about: correction added to the sensor's reading | Calibration offset in degrees, may be negative.
      noun: the sensor offset
      such as: -1.5 | +0.5 | -2 | 1.2 | minus 1 | -0.3
      say: Set the sensor offset to {}. | Correct the reading by {}
      with: with an offset of {}
      ask: What offset should the sensor have? | By how much shall I correct the reading?
    keypad_lock:
      names: locked | child_lock
      about: whether the wall unit's buttons are disabled | True locks the keypad
      noun: the keypad lock
      "yes": Stop the kids pressing the buttons. | Lock the wall panel.
      "no": Anyone may use the dial. | Unlock the buttons.
      ask: Lock the keypad? | Should I disable the wall buttons?
  scenes:
    - |
      U: {zone}, {day_temp} in the day and {night_temp} at night, <please|thanks>. => zone, day_temp, night_temp
      A: Set. Heating or cooling?
      U: I can see my breath, what do you think? => mode=heat
    - |
      U: What's the {zone} set to?
      A: It's on 20 for the daytime.
      U: <Too chilly|Not enough>. Make it 22 in there. => zone, day_temp=22
      A: Now 22. Somebody lowered it at the wall earlier.
      U: That'll be {:first name}. Stop them doing that. => keypad_lock=true
    - |
      U: sensor reads wrong, offset {sensor_offset} => sensor_offset
      A: That now disagrees with the hallway sensor.
      U: <try|ok make it> {sensor_offset.2} => sensor_offset.2
      A: Further off still.
      U: meh get rid of the offset => -sensor_offset
    - |
      A: The air in the {zone} is very damp. Shall I switch it to dry mode?
      U: <Yes, do|Good idea>. => zone, mode=dry
      A: Done.
      U: <Cool|Cool, cool>, thanks.
    - |
      U: Make it {day_temp} degrees in the daytime, and, um, the same overnight, the baby's got a cold. => day_temp, night_temp={day_temp}
      A: Most people sleep better at {night_temp}.
      U: <Hmm, all right, use that for the night|Fine, go with that overnight>. => night_temp
    - |
      U: Have you got a turbo mode?
      A: No. Heat, cool, fan only or dry.
      U: Only the fan, then, in the {zone}. => mode=fan_only, zone
      A: Any night temperature?
      U: Nobody sleeps there, so <I don't care|whatever>. => night_temp=any
smart_bulb_control:
  names: lights | SetLightState | lamp_ctl
  about: Change the smart lights | colour and brightness of connected bulbs
  open: Do something with the lights for me. | lighting controls
  slots:
    fixtures:
      names: targets | which_lamps
      about: lights to be changed | List of lamps affected.
      noun: the lamps
      multiple: "true"
      such as: desk lamp | porch light | kitchen spots | LED strip | left bedside | chandelier | fairy lights
      say: Do the {}. | I mean the {}
      with: on the {}
      ask: Which lights? | Which lamps do you mean?
    hue:
      names: color | tint
      about: colour of the light | Bulb colour
      noun: the colour
      kind: colour
      say: Turn them {}. | I'd like a {} glow
      with: in {}
      ask: What colour? | Which shade would you like?
    brightness:
      names: dim_pct | level
      about: brightness as a percentage | Dimmer level, 0 to 100
      noun: the brightness
      kind: percent
      say: Dim to {} percent. | Brightness {}%
      with: at {} percent
      ask: How bright? | What dimmer level?
    effect:
      names: fx | animation
      about: how the light moves over time | Lighting effect.
      noun: the effect
      values:
        steady: No movement, just hold it. | A constant light, please.
        candle: Make it flicker like a flame. | Like a wick burning.
        breathe: Let it slowly swell and sink. | Gently in and out.
        strobe: Flash really fast. | Rapid blinking, like a nightclub.
      say: Use the {} effect. | Put it on {}
      with: with the {} effect
      ask: Any effect? | Which animation?
    fade_seconds:
      names: transition | ramp_s
      about: seconds taken to reach the new state | Fade time in seconds
      noun: the fade time
      kind: decimal
      say: Fade over {} seconds. | Take {} seconds to change
      with: fading over {} seconds
      ask: How long a fade? | Over how many seconds?
  scenes:
    - |
      U: {fixtures} and {fixtures.2} {hue}, {brightness} percent => fixtures+fixtures.2, hue, brightness
      A: Done.
      U: <not the|leave out the> {fixtures} actually => fixtures.2
    - |
      U: I'm having a bath and I want it to look like there's a little flame going. => effect=candle
      A: Which colour?
      U: <Surprise me|Any you like>. => hue=any
      A: I've picked {hue}.
      U: Ugh, no. {hue.2}. => hue.2
    - |
      A: It's getting dark. Shall I bring up the {fixtures} to {brightness}%?
      U: <Yes, but|Sure, only> make it {brightness.2}. => fixtures, brightness.2
      A: OK.
      U: The {fixtures.2} as well. => fixtures+fixtures.2
    - |
      U: <Full brightness|All the way up> on the {fixtures}, I've dropped an earring. => brightness=100, fixtures
      A: There you go.
      U: Found it! Down to half now, over {fade_seconds} seconds. => brightness=50, fade_seconds
    - |
      U: Can these bulbs do {hue.2}, out of interest?
      A: They can.
      U: Neat. For the party I want {hue}, flashing like mad. => hue, effect=strobe
      A: Flashing can trigger seizures.
      U: Oh, {:first name} has epilepsy. <Hold it constant instead|Keep it perfectly still then>. => effect=steady
    - |
      U: Fade of {fade_seconds} seconds, {effect} effect. => fade_seconds, effect
      A: Brightness {fade_seconds} percent.
      U: <No, that was the fade|You misheard, that's seconds of fade>. I never said a brightness. => fade_seconds
      A: Sorry. These bulbs ignore fades during effects anyway.
      U: Forget the fade, then. => -fade_seconds
fridge_freezer_panel:
  names: fridge | ColdApplianceSettings | refrigerator_cfg
  about: Adjust a connected fridge-freezer | Temperatures and features of the refrigerator
  open: Can I change the fridge settings from here? | Talk to the fridge for me.
  slots:
    fridge_c:
      names: chill_temp | upper_t
      about: temperature of the fridge compartment | Fresh food set point in °C.
      noun: the fridge temperature
      such as: 4 | 3.5 | two | 5 | 2.5 | six
      say: Put the fridge on {}. | The fresh food side should be {} degrees
      with: with the fridge at {}
      ask: What temperature for the fridge? | How cold should the fresh food be?
    freezer_c:
      names: frozen_temp | lower_t
      about: temperature of the freezer compartment | Freezer set point in °C, below zero
      noun: the freezer temperature
      such as: -18 | -22 | minus 20 | -16.5 | minus twenty-four | -19
      say: Freezer to {}. | Keep the frozen stuff at {} degrees
      with: with the freezer at {}
      ask: And the freezer? | How cold should the freezer be?
    drawer:
      names: flex_zone | crisper_preset
      about: what the adjustable drawer is tuned for | Preset of the middle drawer.
      noun: the drawer setting
      values:
        meat: I'm keeping steaks in the drawer. | The drawer's full of raw chicken.
        produce: The drawer is for lettuce and carrots. | I store fruit and veg in there.
        cheese: The drawer holds my brie and cheddar. | It's where the Stilton lives.
      say: Set the drawer to {}. | The drawer is for {}
      with: with the drawer on {}
      ask: What's in the drawer? | Which drawer preset?
    ice:
      names: dispenser | ice_type
      about: what the ice maker produces | Ice maker setting
      noun: the ice setting
      values:
        cubed: I like whole blocks of ice. | Give me the square lumps.
        crushed: Smash the ice up small. | I want it like slush.
        disabled: Stop making ice. | Shut the ice maker down.
      say: Ice should be {}. | Set the ice maker to {}
      with: with ice {}
      ask: How do you want the ice? | What should the ice maker do?
    door_chime:
      names: ajar_beep | door_warn
      about: whether it beeps when the door is left open | True to sound a door warning
      noun: the door chime
      "yes": Beep if someone leaves it open. | Warn me when the door's ajar.
      "no": That beeping drives me mad, stop it. | Stay quiet even if the door's open.
      ask: Should it beep when left open? | Want the door chime on?
  scenes:
    - |
      U: <Freezer|Frozen side> {freezer_c}, fridge {fridge_c}, and smash the ice up. => freezer_c, fridge_c, ice=crushed
      A: All set.
      U: <Thanks|Ta>. Brr, it's minus five outside too.
    - |
      U: My ice cream's like soup. What's the freezer on?
      A: It's at {freezer_c.2}. I could try {freezer_c}.
      U: <Try it|Yes, do that>. => freezer_c
      A: The door was also open for {:count} minutes today.
      U: Teenagers. Make it shout at them next time. => door_chime=true
    - |
      U: just bought a load of <sausages|lamb chops> for the drawer => drawer=meat
      A: Done. Shall I put the fridge at {fridge_c} too?
      U: <no leave it|nah>
      A: OK.
      U: and theyre eaten already lol. its all salad in there now => drawer=produce
    - |
      A: Setup, step 2. Fridge temperature?
      U: {fridge_c} => fridge_c
      A: Step 3. Ice and drawer preset?
      U: <No preference for either|Don't care about those two>. => ice=any, drawer=any
    - |
      U: Can it make those round ice balls?
      A: Only cubed or crushed.
      U: Then I'd rather have no ice at all. And set the fridge to {fridge_c}. => ice=disabled, fridge_c
      A: Setting the freezer to {fridge_c}.
      U: <The FRIDGE|No! The fridge>. You'll melt everything. => fridge_c
    - |
      U: Er, freezer {freezer_c}, drawer {drawer}, door beep off. => freezer_c, drawer, door_chime=false
      A: Ready to apply.
      U: Wait, my wife says not to touch the freezer. <Cancel that part|Drop that one>. => -freezer_c
robot_vacuum_run:
  names: robot vacuum | start_cleaning | FloorBot
  about: Send the robot vacuum out to clean | One cleaning run of a floor robot.
  open: The floors are filthy. | wake the hoover up
  slots:
    rooms:
      names: areas | segments
      about: rooms to clean | Mapped areas included in the run
      noun: the rooms
      multiple: "true"
      such as: kitchen | hallway | dining room | utility | kids' playroom | downstairs loo | den
      say: Clean the {}. | Go over the {}
      with: in the {}
      ask: Which rooms? | Where should it clean?
    avoid:
      names: no_go | keep_out
      about: thing the robot must steer clear of | No-go zone for this run.
      noun: the no-go zone
      such as: dog bowls | shag rug | Christmas tree | Lego corner | cables under the desk | wet paint
      say: Stay away from the {}. | Don't go near the {}
      with: avoiding the {}
      ask: Anything to steer round? | What should it avoid?
    suction:
      names: power | fan_lvl
      about: how hard it sucks | Suction level
      noun: the suction
      values:
        quiet: Don't wake the baby. | As little noise as possible.
        standard: The everyday power is fine. | Ordinary strength.
        max: Give it everything it's got. | Full blast.
      say: Suction on {}. | Use {} power
      with: on {} suction
      ask: What suction level? | How much power?
    passes:
      names: repeats | laps
      about: times it goes over each room | Number of passes
      noun: the number of passes
      kind: count
      say: Set the passes to {}. | Number of laps, {}
      with: with passes set to {}
      ask: How many passes? | How many times over?
    mop:
      names: wet | use_water
      about: whether it mops as well | True to wash the floor
      noun: the mopping
      "yes": Wash the floor too. | It's sticky, so use water.
      "no": Keep it dry. | Vacuum only.
      ask: Should it mop too? | Use the wet pad?
    begin_at:
      names: start | sched_time
      about: when the run starts | Scheduled start time.
      noun: the start time
      kind: time
      say: Start at {}. | Set off at {}
      with: at {}
      ask: When should it start? | What time?
  scenes:
    - |
      U: Do the {rooms} <twice|two times over> at {begin_at}, and mind the {avoid}. => rooms, passes=2, begin_at, avoid
      A: Mop as well?
      U: <Might as well|Why not>. => mop=true
    - |
      U: The cat's knocked a whole plant over in the {rooms} and walked it into the {rooms.2}. Full power. => rooms+rooms.2, suction=max
      A: How about the {rooms.3}?
      U: <That's clean|No, I did that by hand>.
      A: One pass?
      U: One more than that. => passes=2
    - |
      A: Your usual is the {rooms} and {rooms.2} at {begin_at}. Run it?
      U: yes but skip the first room, <someones asleep in there|its being painted> => rooms.2, begin_at
    - |
      U: Keep off the {avoid}, no water, {suction} suction. => avoid, mop=false, suction
      A: I can't see that on today's map.
      U: Oh, we moved it out. <No need to avoid anything|Delete the no-go zone>. => -avoid
      A: Start when?
      U: <Any time|Whenever>, we're out all day. => begin_at=any
    - |
      U: Why did you stop in the {rooms.2} yesterday?
      A: I swallowed a sock.
      U: <Poor thing|Of course you did>. Today just the {rooms}, softly, I'm on a call. => rooms, suction=quiet
    - |
      U: start at {begin_at} => begin_at
      A: The battery won't be full until {begin_at.2}.
      U: <ok then|fine, wait til then> => begin_at.2
      A: Half a charge would do for a single pass, though.
      U: oh then single pass at my original time => passes=1, begin_at
camera_exposure_setup:
  names: camera | set_exposure | TetheredShootSettings
  about: Change the settings of a digital camera | remote control of exposure
  open: Help me set up this shot. | I want to change some camera settings.
  slots:
    aperture:
      names: f_stop | av
      about: lens opening as an f-number | Aperture value.
      noun: the aperture
      such as: f/2.8 | f/11 | f1.4 | f/5.6 | F8 | f/22
      say: Shoot at {}. | Aperture {}
      with: at {}
      ask: What aperture? | Which f-stop?
    shutter:
      names: tv | exposure_time
      about: how long the shutter stays open | Shutter speed
      noun: the shutter speed
      such as: 1/250 | 1/4000 | 2 seconds | 1/60 | 0.5 s | 30 sec
      say: Shutter at {}. | Expose for {}
      with: with a {} shutter
      ask: What shutter speed? | How long an exposure?
    iso:
      names: sensitivity | gain
      about: sensor sensitivity | ISO number
      noun: the ISO
      such as: 100 | 6400 | 320 | 1600 | 12800 | 64
      say: ISO {}. | Take the sensitivity to {}
      with: at ISO {}
      ask: What ISO? | How sensitive should the sensor be?
    compensation:
      names: ev | bias
      about: stops brighter or darker than the meter says | Exposure compensation, signed.
      noun: the exposure compensation
      such as: -0.7 | +1.3 | -2 | +0.3 | minus one | -1.7
      say: Dial in {} EV. | Compensate by {}
      with: at {} EV
      ask: Any exposure compensation? | How many stops of bias?
    white_balance:
      names: wb | light_source
      about: light that colours are corrected for | White balance preset
      noun: the white balance
      values:
        daylight: I'm out in the midday sun. | The subject's lit by plain sunshine.
        tungsten: The room has old filament bulbs. | It's lit by incandescent lamps.
        fluorescent: We're under office strip lights. | It's all those buzzing tubes in here.
        shade: They're standing in the shadow of a wall. | We're under a tree, out of the sun.
      say: White balance {}. | Balance the colours for {}
      with: balanced for {}
      ask: What's the light like? | Which white balance?
    flash:
      names: speedlight | fire_flash
      about: whether the flash fires | True to use the flash.
      noun: the flash
      "yes": Pop the flash. | I need a burst of fill light.
      "no": Available light only. | They don't allow flash in here.
      ask: Fire the flash? | Do you want the flash on?
  scenes:
    - |
      U: {aperture}, {shutter}, ISO {iso}, <no flash|flash off> => aperture, shutter, iso, flash=false
      A: The meter disagrees a little.
      U: <comp|ev> {compensation} then => compensation
    - |
      U: I'm photographing my granddaughter's play, and the hall has those long tube lights, so everyone's green. => white_balance=fluorescent
      A: Fixed. I'd also try ISO {iso} at {aperture}.
      U: <You know best, do both|Yes to both, dear>. => iso, aperture
    - |
      U: ISO 400. => iso=400
      A: Still dark.
      U: <Double it|Twice that>, 800. => iso=800
      A: Better. Aperture?
      U: Depth of field doesn't matter here, <so anything|pick any>. => aperture=any
    - |
      U: What did I use for the last frame?
      A: {shutter} at {aperture}, with {compensation} EV.
      U: Same shutter and same compensation, but <go to|change to> {aperture.2}. => shutter, compensation, aperture.2
    - |
      U: Is there an underwater white balance?
      A: No. Daylight, tungsten, fluorescent or shade.
      U: <First one|The first>, plus flash, and bias it {compensation}. => white_balance=daylight, flash=true, compensation
      A: Compensation has no effect in manual.
      U: Right, clear it. => -compensation
    - |
      U: Shutter, uh, {shutter.2}, no wait, that's for later, {shutter}. => shutter
      A: Flash?
      U: <No, it'll scare the birds|No>. => flash=false
      A: Ready.
      U: That was done in a flash, thanks.
filament_print_job:
  names: 3D printer | slice_and_print | FdmJob
  about: Print a model on a 3D printer | Slicer settings for one print.
  open: I've got something for the 3D printer. | lets slice a model
  slots:
    model:
      names: stl | part
      about: object to be printed | Model file or name
      noun: the model
      such as: hinge_v4.stl | phone stand | dragon-articulated.3mf | cable clip | gear_32t.obj | planter with drain holes
      say: Print the {}. | Load {}
      with: of the {}
      ask: Which model? | What are we printing?
    filament:
      names: material | mat
      about: plastic to print with | Filament type.
      noun: the filament
      values:
        PLA: The easy corn-based plastic. | Use polylactic acid.
        ABS: The stuff Lego is made of. | That styrene one you smooth with acetone.
        TPU: It has to be bendy. | Use the rubbery spool.
        nylon: Use the polyamide. | The same plastic as tights and fishing line.
      say: Use {}. | I've loaded {}
      with: in {}
      ask: Which filament? | What material?
    layer_mm:
      names: layer_height | lh
      about: thickness of each layer in millimetres | Layer height, mm
      noun: the layer height
      such as: 0.2 | 0.08 | .28 | 0.12 | 0.16 | 0.3
      say: Layers of {} mm. | Slice it at {}
      with: at {} mm layers
      ask: What layer height? | How fine should the layers be?
    z_offset_mm:
      names: babystep | z_adj
      about: shift of the nozzle's starting height | Z offset in mm. Negative is closer to the bed.
      noun: the Z offset
      such as: -0.05 | -1.42 | +0.02 | -0.125 | 0.1 | -2.3
      say: Z offset {}. | Shift the nozzle by {} mm
      with: with Z at {}
      ask: Any Z offset? | How far should I shift the nozzle?
    infill:
      names: density | fill_pct
      about: how solid the inside is, in percent | Infill density
      noun: the infill
      kind: percent
      say: Fill it {} percent. | Infill at {}%
      with: with {}% infill
      ask: How much infill? | How solid inside?
    copies:
      names: qty | n
      about: how many to print | Number of copies on the plate
      noun: the number of copies
      kind: count
      say: I need {} of them. | Copies, {}
      with: times {}
      ask: How many? | How many copies?
    supports:
      names: scaffold | gen_support
      about: whether support structures are printed | True to prop up overhangs.
      noun: the supports
      "yes": Prop up the overhangs. | It'll droop without something under it.
      "no": It can stand by itself. | No supports, I hate picking them off.
      ask: Add supports? | Should I prop up the overhangs?
  scenes:
    - |
      U: {model} x {copies}, {filament}, {layer_mm} layers, {infill}% infill => model, copies, filament, layer_mm, infill
      A: That'll take {:duration}.
      U: <lol no|too long>. just one => copies=1
    - |
      U: First layer won't stick. I had the offset at {z_offset_mm.2}, so let's try {z_offset_mm}. => z_offset_mm
      A: Done. The bed probe has since recalibrated itself.
      U: Oh, then <take my offset out|remove the manual offset>. => -z_offset_mm
    - |
      U: I'm printing the {model} for my three nephews, one each, and it needs to be squishy. => model, copies=3, filament=TPU
      A: I see overhangs. Add supports?
      U: <Yes|Yeah, go on>. And one for me too. => supports=true, copies=4
    - |
      A: Draft profile is {layer_mm} mm at {infill}%. Custom is {layer_mm.2} mm at {infill.2}%.
      U: <Custom|The second profile>. => layer_mm.2, infill.2
      A: Material?
      U: Whatever's on the spool already, I don't mind. => filament=any
    - |
      U: Can it do <resin|titanium>?
      A: No. PLA, ABS, TPU or nylon.
      U: Not ABS, it stinks. Nylon, completely solid. => filament=nylon, infill=100
    - |
      U: Queue {model} without supports. => model, supports=false
      A: Queued {model.2}, no supports.
      U: <Wrong model|That's yesterday's file>. {model}. => model
      A: Corrected.
      U: A thousand thanks.
garden_irrigation_timer:
  names: sprinklers | water_schedule | IrrigationController
  about: Program the garden watering system | valve schedule for one bed or lawn
  open: The garden needs watering. | I'd like to set up the sprinklers.
  slots:
    bed:
      names: valve | circuit
      about: part of the garden to water | Irrigation zone name.
      noun: the zone
      such as: front lawn | veg patch | greenhouse | herb spiral | back hedge | orchard strip | patio pots
      say: Water the {}. | It's for the {}
      with: for the {}
      ask: Which part of the garden? | Which zone?
    days:
      names: repeat_on | dow_list
      about: days on which it waters | Weekdays in the schedule
      noun: the watering days
      multiple: "true"
      such as: Monday | Tuesday | Wednesday | Thursday | Friday | Saturday | Sunday
      say: Run it on {}. | Every {}
      with: every {}
      ask: On which days? | What days should it run?
    opens_at:
      names: start | valve_on
      about: time the water comes on | Start of the cycle
      noun: the start time
      kind: time
      say: Turn it on at {}. | Begin at {}
      with: at {}
      ask: What time should it come on? | Starting when?
    litres:
      names: volume | dose_l
      about: water given per cycle, in litres | Volume for each run.
      noun: the amount of water
      kind: decimal
      say: Give it {} litres. | {} L each time
      with: with {} litres a go
      ask: How much water? | How many litres per run?
    frost_cutoff:
      names: min_temp | freeze_guard
      about: temperature below which the valve stays shut | Frost protection limit in °C
      noun: the frost cut-off
      such as: -1 | 2 | 0 | -3.5 | minus two | 1.5
      say: Don't run below {} degrees. | Frost cut-off at {}
      with: unless it's under {} degrees
      ask: Below what temperature should it stop? | What frost limit?
    skip_if_wet:
      names: use_probe | moisture_skip
      about: whether a run is skipped when the soil is damp | True to obey the soil sensor
      noun: the soil check
      "yes": Don't bother when the ground's already damp. | Let the soil probe call it off.
      "no": Water regardless of the soil. | Ignore the moisture sensor.
      ask: Skip it when the soil is wet? | Should the soil probe be able to cancel a run?
  scenes:
    - |
      U: Give the {bed} {litres} litres at {opens_at} on {days} and {days.2}. => bed, litres, opens_at, days+days.2
      A: Saved.
      U: <Oh, the gardener comes on|Hang on, we mow on> {days.2}. Move that one to {days.3}. => days+days.3
    - |
      U: The pipe to the {bed.2} burst last winter and I'm not having that again. For the {bed}, stop below {frost_cutoff}. => bed, frost_cutoff
      A: Will do. Skip runs when the soil is wet too?
      U: <Yes|Makes sense>. => skip_if_wet=true
    - |
      A: The council allows sprinklers on {days} and {days.2} only.
      U: <both of those then|use both> => days+days.2
      A: Time?
      U: <plants dont care and nor do i|any time> => opens_at=any
    - |
      U: How much did the {bed} get last week?
      A: {litres.2} litres.
      U: It's looking sad. Let's give it {litres} a time, whatever the probe says. => bed, litres, skip_if_wet=false
    - |
      U: Ten litres, starting {opens_at}, frost limit {frost_cutoff}. => litres=10, opens_at, frost_cutoff
      A: That valve is indoors, so frost won't reach it.
      U: True, <no limit needed|bin the frost thing>. And add five more litres. => -frost_cutoff, litres=15
    - |
      U: Set up the {bed} for every {days}. => bed, days
      A: May I suggest {opens_at}?
      U: <No, that's when the dog's out|Not then>.
      A: What time, then?
      U: I'll watch where the sun falls and tell you on Sunday.
home_ev_wallbox:
  names: car charger | ev_charge_plan | WallboxSession
  about: Plan charging of an electric car at home | Home charge point schedule
  open: I've just plugged the car in. | charger settings pls
  slots:
    target_pct:
      names: soc_max | charge_to
      about: battery level at which charging stops | Target state of charge, percent.
      noun: the charge target
      such as: 80 | 100 | ninety | 75 | 85 | 70
      say: Charge it to {} percent. | Stop at {}%
      with: up to {}%
      ask: How full do you want it? | What's the charge target?
    reserve_pct:
      names: soc_min | floor
      about: battery level always kept in hand | Minimum charge, topped up at once
      noun: the reserve
      such as: 20 | 15 | thirty | 10 | 25 | 35
      say: Never let it sit below {} percent. | Keep {}% in reserve
      with: with a {}% reserve
      ask: What's the minimum to keep? | How much reserve?
    ready_by:
      names: deadline | depart
      about: time by which charging must be done | When the car is needed
      noun: the ready-by time
      kind: time
      say: I need it by {}. | Have it done before {}
      with: ready by {}
      ask: When do you need the car? | Ready by what time?
    power_kw:
      names: rate | max_kw
      about: greatest charging power in kilowatts | Power limit (kW).
      noun: the power limit
      such as: 7.4 | 3.6 | 11 | 2.3 | 22 | 5.5
      say: Limit it to {} kW. | Draw {} kilowatts at most
      with: at {} kW
      ask: What power limit? | How many kilowatts?
    supply:
      names: strategy | energy_src
      about: which electricity to use | Charging strategy
      noun: the charging mode
      values:
        solar: Only use what the roof panels make. | Run it on sunshine.
        off_peak: Wait for the cheap night rate. | Only when the tariff is low.
        immediate: Start right now, whatever it costs. | Don't wait, get going.
      say: Use {} charging. | Mode {}
      with: in {} mode
      ask: Solar, off-peak or immediate? | Which charging mode?
    precondition:
      names: warm_cabin | preheat
      about: whether the cabin is warmed before leaving | True to preheat from the mains
      noun: the preheating
      "yes": I want it toasty when I get in. | Defrost it before I leave.
      "no": Leave the cabin cold. | Don't waste power on the heater.
      ask: Warm the cabin first? | Shall I preheat the car?
  scenes:
    - |
      U: It's down to {:count} percent. I want {target_pct} by {ready_by}, <on the cheap rate|using the low tariff>. => target_pct, ready_by, supply=off_peak
      A: The cheap hours aren't long enough for that.
      U: Then just start now. => supply=immediate
    - |
      U: keep it between {reserve_pct} and {target_pct} => reserve_pct, target_pct
      A: Done. Ready by?
      U: <not going anywhere, any time|no deadline, whenever> => ready_by=any
    - |
      A: Your fuse tripped last night at {power_kw.2} kW. Use {power_kw} instead?
      U: <Yes please|I suppose we'd better>. => power_kw
      A: Preheat the cabin?
      U: No, that's probably what tripped it. => precondition=false
    - |
      U: Is charging to 100 bad for the battery?
      A: Only if you do it daily.
      U: <Right|Good>, fill it completely this once, and have it warm inside for {ready_by}. => target_pct=100, precondition=true, ready_by
    - |
      U: Panels only, reserve {reserve_pct}, max {power_kw} kilowatts. => supply=solar, reserve_pct, power_kw
      A: A reserve makes me draw from the grid at times.
      U: I don't want that. <Lose the reserve|Scrap the minimum>. => -reserve_pct
    - |
      A: Tonight's plan is {target_pct}% by {ready_by}. Keep it?
      U: The percentage, yes. But my shift changed, so {ready_by.2}. => target_pct, ready_by.2
      A: Updated.
      U: Oh, they've just changed it back. <The old time, sorry|As you had it before>. => ready_by
washer_cycle:
  names: washing machine | StartLaundryCycle | wm_program
  about: Run a wash in the washing machine | Laundry programme selection.
  open: I've loaded the washer. | time to do some laundry
  slots:
    programme:
      names: cycle | prog
      about: wash programme for the fabric | Cycle type
      noun: the programme
      values:
        cottons: It's towels and bedsheets. | A load of ordinary T-shirts.
        wool: It's my merino jumpers. | Hand-knitted cardigans in there.
        delicates: It's silk and lace. | Very fragile things, be gentle.
        sportswear: It's my gym kit. | The kids' football strips.
      say: Run {}. | Use the {} programme
      with: on {}
      ask: What's in the load? | Which programme?
    water_temp:
      names: deg | temp_c
      about: water temperature in Celsius | Wash temperature.
      noun: the temperature
      values:
        "20": The coldest you can go. | Barely heat the water.
        "40": Forty degrees. | The middle temperature.
        "60": As hot as it goes. | Sixty, to kill the germs.
      say: Wash at {} degrees. | Water at {}
      with: at {} degrees
      ask: How hot? | At what temperature?
    spin_rpm:
      names: spin | rpm
      about: drum speed in the final spin | Spin speed, revolutions per minute
      noun: the spin speed
      such as: 1200 | 800 | 1,400 | 600 | fourteen hundred | 400
      say: Spin at {}. | {} rpm for the spin
      with: spinning at {}
      ask: What spin speed? | How fast should it spin?
    detergent_ml:
      names: dose | soap_ml
      about: detergent dispensed, in millilitres | Auto-dose amount
      noun: the detergent dose
      kind: decimal
      say: Use {} ml of detergent. | Dose {} millilitres
      with: with {} ml of soap
      ask: How much detergent? | What dose?
    options:
      names: extras | flags
      about: extra stages added to the cycle | Optional steps.
      noun: the options
      multiple: "true"
      values:
        prewash: Give it a first go to shift the mud. | Do a preliminary round before the main one.
        extra_rinse: Flush the soap out one more time. | Make doubly sure no suds are left.
        steam: Use hot vapour on the creases. | Finish with the vapour treatment.
      say: Add {}. | I want {} as well
      with: with {}
      ask: Any extra options? | Shall I add any stages?
    delay:
      names: start_in | wait
      about: how long to wait before starting | Delay timer
      noun: the delay
      such as: two hours | 45 minutes | 6 hrs | an hour and a half | 20 min | nine hours
      say: Start in {}. | Hold off for {}
      with: starting in {}
      ask: How long should it wait? | Any delay?
  scenes:
    - |
      U: <Towels|Sheets and pillowcases>, hottest setting, {spin_rpm} spin. => programme=cottons, water_temp=60, spin_rpm
      A: Starting now.
      U: No wait, I'm about to shower. Give it {delay}. => delay
    - |
      U: I shrank a cashmere sweater at 60 once and I'm still upset. This is its replacement, so go as cold as possible. => programme=wool, water_temp=20
      A: I suggest {detergent_ml} ml and a spin of {spin_rpm}.
      U: The dose is <fine|OK>. Spin at {spin_rpm.2}, though. => detergent_ml, spin_rpm.2
    - |
      U: rugby kit, prewash and extra rinse => programme=sportswear, options=prewash+extra_rinse
      A: That comes to over three hours.
      U: <ditch|skip> the prewash => options=extra_rinse
    - |
      U: Can I wash at 90?
      A: I offer 20, 40 or 60.
      U: Hmph. <The middle one|Forty>, with steam. => water_temp=40, options=steam
      A: Spin speed?
      U: <Couldn't care less|Any>. => spin_rpm=any
    - |
      A: Door closed. Repeat the last wash, {programme} at {water_temp} degrees?
      U: <Yep|Same again>, in {delay}. => programme, water_temp, delay
      A: It would finish during your quiet hours.
      U: Cancel the delay, then. => -delay
    - |
      U: How much soap is left in the tank?
      A: {:number} ml.
      U: Plenty. Use {detergent_ml.2}, um, no, {detergent_ml}. => detergent_ml
      A: Which programme?
      U: Let me go and read the labels.
router_guest_network:
  names: guest wifi | wlan_config | RouterGuestAccess
  about: Set up a guest network on the home router | Wireless settings for a secondary SSID.
  open: I want a separate wifi for guests. | need to change something on the router
  slots:
    ssid:
      names: network_name | nw
      about: name that the network shows | Broadcast SSID
      noun: the network name
      such as: Casa_Guest | Pretty Fly for a WiFi | flat3-visitors | The Burrow | NachoNetwork | upstairs 2
      say: Name it {}. | It should show up as {}
      with: called {}
      ask: What should it be called? | Network name?
    band:
      names: freq | radio
      about: radio band used | Frequency band.
      noun: the band
      values:
        2.4GHz: The slow one that gets through walls. | Whichever band reaches furthest.
        5GHz: The five gigahertz one. | The middle band of the three.
        6GHz: The newest band. | The highest frequency it has.
      say: Put it on {}. | Use the {} band
      with: on {}
      ask: Which band? | What frequency should it use?
    down_mbps:
      names: dl_cap | rx_limit
      about: download speed limit in Mbps | Cap on incoming bandwidth
      noun: the download limit
      kind: decimal
      say: Cap downloads at {} meg. | {} Mbps down
      with: with {} Mbps down
      ask: What download limit? | How fast may they download?
    up_mbps:
      names: ul_cap | tx_limit
      about: upload speed limit in Mbps | Cap on outgoing bandwidth
      noun: the upload limit
      kind: decimal
      say: Cap uploads at {} meg. | Allow {} Mbps up
      with: with {} Mbps up
      ask: What upload limit? | How fast may they upload?
    min_signal_dbm:
      names: rssi_floor | kick_below
      about: signal strength below which a device is dropped | Minimum RSSI in dBm (negative).
      noun: the signal threshold
      such as: -70 | -82 | -65 | minus 75 | -88 | -60
      say: Drop anything weaker than {} dBm. | Minimum signal {}
      with: cutting off at {} dBm
      ask: What's the minimum signal? | At what strength should devices be dropped?
    expires_after:
      names: lifetime | valid_for
      about: how long the network stays up | Time until it switches itself off
      noun: the expiry
      kind: duration
      say: Keep it up for {}. | Shut it off after {}
      with: for {}
      ask: How long should it last? | When should it expire?
    hidden:
      names: cloak | no_broadcast
      about: whether the name is hidden from scans | True to stop broadcasting the SSID
      noun: the hiding
      "yes": The neighbours shouldn't see it listed. | Make it invisible.
      "no": It should appear in the list. | Let people find it easily.
      ask: Hide the network? | Should it be invisible to scans?
  scenes:
    - |
      U: The in-laws are here for {expires_after}, so make a network called {ssid} that lasts that long. => expires_after, ssid
      A: Any speed limits?
      U: {up_mbps} up, {down_mbps} down. <They stream all day|He never stops downloading>. => up_mbps, down_mbps
    - |
      U: ssid {ssid}, {band}, hidden, min rssi {min_signal_dbm} => ssid, band, hidden=true, min_signal_dbm
      A: The doorbell sits at {min_signal_dbm.2} dBm and may be affected.
      U: <meh, remove the threshold|ok no rssi limit then> => -min_signal_dbm
    - |
      A: Choose 2.4GHz for range or 6GHz for speed.
      U: It has to reach the shed, so <range|the range one>. => band=2.4GHz
      A: Hide it?
      U: No, Grandad would never find it. => hidden=false
    - |
      U: Limit downloads to {down_mbps} and uploads <likewise|the same>. => down_mbps, up_mbps={down_mbps}
      A: Done. Name and band?
      U: <Not fussed about either|Anything for both>. => ssid=any, band=any
    - |
      U: Who's "{ssid.2}"? I see it on my phone.
      A: That's a neighbour's network.
      U: Ha, I'm jealous. Ours can be {ssid}. => ssid
      A: Should it expire after {expires_after}?
      U: <Make it|I'd say> {expires_after.2}. => expires_after.2
    - |
      U: Twenty meg down for the guests. => down_mbps=20
      A: Your line does {:number} Mbps, so there's room.
      U: <Another ten, then|OK, give them ten more>. => down_mbps=30
      A: Upload set to 30.
      U: Download! I haven't decided about upload. => down_mbps=30
treadmill_workout:
  names: treadmill | StartRunSession | gym_belt
  about: Set up a workout on the treadmill | speed, slope and distance of a session
  open: Let's get this workout over with. | fire up the treadmill
  slots:
    runner:
      names: profile | who
      about: whose profile records the workout | User's first name.
      noun: the profile
      kind: first name
      say: Log it under {}. | This is {}
      with: on the profile for {}
      ask: Who's running? | Which profile?
    speed_kmh:
      names: pace | belt_spd
      about: belt speed in kilometres per hour | Speed (km/h)
      noun: the speed
      such as: 8.5 | 12 | 5.2 | ten | 14.8 | six and a half
      say: Speed {}. | Run the belt at {} km/h
      with: at {} km/h
      ask: How fast? | What speed?
    incline_pct:
      names: gradient | slope
      about: slope in percent, negative for downhill | Deck incline.
      noun: the incline
      such as: 2 | -3 | 7.5 | -1.5 | 11 | minus two | 0.5
      say: Incline {}. | Tilt it to {} percent
      with: on a {}% slope
      ask: What incline? | How steep?
    distance_km:
      names: goal | dist
      about: distance to cover in kilometres | Workout goal, km
      noun: the distance
      such as: 5 | 21.1 | 3.2 | seven | 1.6 | 16
      say: I'm doing {} km. | Stop me at {} kilometres
      with: for {} km
      ask: How far? | What distance?
    workout:
      names: plan | style
      about: structure of the session | Workout programme
      noun: the workout
      values:
        intervals: Sprint, rest, sprint, rest. | Alternate hard bursts with easy bits.
        endurance: Long and even all the way. | I'm building stamina for a marathon.
        recovery: Something gentle, my legs are wrecked. | An easy one after yesterday's race.
      say: Give me the {} workout. | Today is {} day
      with: as {} training
      ask: What sort of workout? | Which programme today?
    coach_voice:
      names: cues | tts
      about: whether spoken coaching is on | True for voice prompts.
      noun: the voice coach
      "yes": Cheer me on. | Call out my splits as I go.
      "no": Don't talk to me while I run. | Silence, please.
      ask: Want the voice coach? | Shall I give spoken cues?
  scenes:
    - |
      U: <It's|This is> {runner}. {distance_km} k at {speed_kmh}, incline {incline_pct}. => runner, distance_km, speed_kmh, incline_pct
      A: Voice coach?
      U: <Please no|God, no>. => coach_voice=false
    - |
      U: speed 10 => speed_kmh=10
      A: Running at 10.
      U: <faster|too easy>, go to 12 => speed_kmh=12
      A: Now 12.
      U: nope nope cant breathe go back => speed_kmh=10
    - |
      A: Welcome back, {runner.2}!
      U: No, that's my flatmate. I'm {runner}. => runner
      A: Sorry! Your plan has intervals today.
      U: I can barely walk after Sunday. <The gentle one|Give me the easy one>, incline 0. => workout=recovery, incline_pct=0
    - |
      U: What's my record for {distance_km.2} km?
      A: You haven't run that far on here.
      U: <Rude|Ouch>. {workout} today, {distance_km} km, and do shout encouragement. => workout, distance_km, coach_voice=true
    - |
      U: Set {distance_km} kilometres with a slope of {incline_pct}. => distance_km, incline_pct
      A: And the speed?
      U: <You choose, any speed|Doesn't matter>. In fact clear the distance, I'll stop when I'm tired. => speed_kmh=any, -distance_km
    - |
      A: Route one has a steady {incline_pct}% grade and route two has {incline_pct.2}%.
      U: <Number two|Second>, with hard bursts and rests in between. => incline_pct.2, workout=intervals
      A: Starting in three, two, one.
      U: See you in ten minutes, if I live.
aquarium_controller:
  names: fish tank | reef_ctl | AquariumAutomation
  about: Look after an aquarium through its controller | Water targets and feeding for one tank.
  open: I need to adjust the fish tank. | open the aquarium thingy
  slots:
    tank:
      names: unit | tank_nm
      about: which aquarium is meant | Name of the tank
      noun: the tank
      such as: big reef | shrimp cube | quarantine | lounge 200L | Nemo's place | fry nursery
      say: It's the {} tank. | Select {}
      with: on the {} tank
      ask: Which tank? | What aquarium is this for?
    water_c:
      names: heater_set | temp
      about: water temperature in Celsius | Heater set point.
      noun: the water temperature
      such as: 25 | 26.5 | 23.8 | twenty-four | 28 | 22.2
      say: Hold the water at {}. | Heater on {} degrees
      with: at {} degrees
      ask: What water temperature? | How warm should it be?
    ph_low:
      names: ph_min | acid_limit
      about: lowest acceptable pH | Lower bound of the pH range
      noun: the lower pH limit
      such as: 6.4 | 6.8 | 6.25 | 7.0 | 5.9 | 6.6
      say: pH mustn't fall below {}. | Lower pH limit {}
      with: with pH above {}
      ask: What's the lowest pH allowed? | Bottom of the pH range?
    ph_high:
      names: ph_max | alk_limit
      about: highest acceptable pH | Upper bound of the pH range
      noun: the upper pH limit
      such as: 7.6 | 8.2 | 8.35 | 7.4 | 7.9 | 8.5
      say: pH mustn't go over {}. | Upper pH limit {}
      with: with pH under {}
      ask: What's the highest pH allowed? | Top of the pH range?
    feeds:
      names: meals | feeds_per_day
      about: feedings per day | How often the feeder turns daily.
      noun: the number of feeds
      kind: count
      say: Daily feeds should be {}. | Set the feeder to {} a day
      with: with feeds at {} a day
      ask: How many feeds a day? | How often should they be fed?
    flow:
      names: pump | current
      about: how the pump moves the water | Pump pattern
      noun: the flow
      values:
        gentle: Barely stir it, they're weak swimmers. | Keep the water almost still.
        wave: Slosh it back and forth like the sea. | Make it surge to and fro.
        strong: They like a fast river. | Pump as hard as you can.
      say: Set the flow to {}. | Pump on {}
      with: with {} flow
      ask: What sort of flow? | How should the pump run?
    moonlight:
      names: night_led | lunar
      about: whether a dim light stays on at night | True for the night glow
      noun: the moonlight
      "yes": Leave a faint glow on after dark. | I like to watch them at night.
      "no": Total darkness overnight. | Kill the blue night LED.
      ask: Moonlight on? | Keep a dim light on at night?
  scenes:
    - |
      U: {tank} tank, {water_c} degrees, pH <from|anywhere from> {ph_low} to {ph_high}. => tank, water_c, ph_low, ph_high
      A: Saved. Feeding?
      U: Morning and evening. => feeds=2
    - |
      U: The man at the shop keeps his at {water_c.2}, but my book says {water_c} and I trust the book. => water_c
      A: Done. The new fish seem to be struggling with the current.
      U: <Oh, the poor things|Oh dear>, calm it right down. => flow=gentle
    - |
      A: The pH in the {tank} tank reads {ph_high.2}.
      U: <thats fine|im not worried>. for that tank set the top limit to {ph_high} and the bottom {ph_low} => tank, ph_high, ph_low
      A: The lower limit may set off a lot of warnings.
      U: ok remove that one => -ph_low
    - |
      U: Three feeds a day, and night glow on. => feeds=3, moonlight=true
      A: A lot of food is going uneaten, and algae is growing.
      U: <One feed fewer|Cut one meal>, then, and make it pitch black at night. => feeds=2, moonlight=false
    - |
      U: Does the pump have a whirlpool setting?
      A: It has gentle, wave and strong.
      U: <Any of those|They all sound fine>. It's for the {tank} one. => flow=any, tank
    - |
      A: Shall I copy {water_c} degrees and {flow} flow over from the old controller?
      U: <Only the temperature|Just the degrees>. => water_c
      A: And for the pump?
      U: I'll ask on the forum first. Wave goodbye to the fish for me!
