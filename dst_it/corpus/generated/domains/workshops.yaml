# Made-up domains about framing, engraving and other workshop jobs, model-written. docs/builtin.md describes the format.
framers_bench:
  names: picture framing | frame_job | FrameArtwork
  about: Have a picture framed | moulding, mount and glazing for one piece
  open: I've something I'd like framed. | can you frame this for me
  slots:
    moulding:
      names: frame | profile
      about: moulding of the frame | Frame stock
      noun: the frame
      values:
        oak: Plain untreated acorn-tree wood. | The natural honey hardwood with no wash.
        limed oak: The whitewashed hardwood. | That chalky-grained timber.
        walnut: The dark brown nut wood. | That chocolatey timber.
        black: A plain jet wooden surround. | Ebony-painted wood.
        black aluminium: Thin dark metal. | A jet metal section.
        white: A snow-painted surround. | Wood painted like milk.
        gilt: Bright new gold leaf. | Shiny and golden.
        antique gilt: Distressed old gold. | Golden but worn, like a museum's.
      say: The {} frame. | Frame it in {}
      with: framed in {}
      ask: Which moulding? | What frame do you like?
    mount:
      names: mat | passepartout
      about: card border round the picture | Mount board
      noun: the mount
      values:
        white: A snowy card border. | Bright paper-coloured card round it.
        antique white: A creamy card border. | Slightly yellowed card round it.
        black: A jet card border. | The darkest card round it.
      say: Mount it in {}. | The mat should be {}
      with: with the mount in {}
      ask: Which mount? | What colour card?
    glazing:
      names: glass | front
      about: what covers the picture | Glazing grade
      noun: the glazing
      values:
        float: Ordinary window glass. | The basic clear pane.
        non-reflective: I don't want glare. | Glass I can't see myself in.
        99% UV: It mustn't fade. | The sun-blocking conservation pane.
        acrylic: Something that can't shatter. | Perspex.
      say: Glaze it with {}. | Use {} for the glazing
      with: behind {} glazing
      ask: Which glazing? | What glass?
    hanging:
      names: fittings | back_hw
      about: how it is displayed | Fittings on the back
      noun: the fittings
      values:
        cord: String across the back. | To loop over one nail.
        mirror plates: Screwed flat to the wall. | So nobody can lift it off.
        strut: To stand on a desk. | With a fold-out leg.
      say: Fit {} on the back. | Fittings, {}
      with: with {} fittings
      ask: How will you hang it? | Which fittings?
    piece:
      names: artwork | item
      about: thing being framed | Description of the work
      noun: the item
      such as: watercolour | degree certificate | cross stitch sampler | old survey map | linocut | signed team photo
      say: It's my {}. | I've brought this {}
      with: for my {}
      ask: What are we framing? | What's the piece?
    acid_free:
      names: archival | conservation
      about: whether archival materials are used | True for acid-free backing
      noun: the archival backing
      "yes": Use archival materials. | It must be acid free.
      "no": Ordinary backing is fine. | No need for archival.
      ask: Acid-free backing? | Do you want archival materials?
  scenes:
    - |
      U: <Limed|Limed oak>, antique white mat, non-ref, corded. => moulding=limed oak, mount=antique white, glazing=non-reflective, hanging=cord
      A: Limed oak, antique white, non-reflective, cord.
      U: The mat looks grubby next to it. Plain white. => mount=white
    - |
      U: white mount black frame for a {piece} => mount=white, moulding=black, piece
      A: Black wood or black aluminium?
      U: <ooh the metal|ali> => moulding=black aluminium
    - |
      U: It's a black and white print that'll hang in full sun. What glass is there?
      A: Float, non-reflective, 99% UV, acrylic.
      U: The UV, and acid free. => glazing=99% UV, acid_free=true
    - |
      A: What have you brought?
      U: Grandad's {piece}. Antique gilt, black mount, <any glass|glass is your call>. => piece, moulding=antique gilt, mount=black, glazing=any
      A: A mount makes it rather large.
      U: <Do without one|Take the mount away>. => -mount
    - |
      U: Walnut, perspex, mirror plates. It's for a school corridor. => moulding=walnut, glazing=acrylic, hanging=mirror plates
      A: Archival?
      U: Not for this. => acid_free=false
    - |
      U: You did my {piece.2} in {moulding}. Same frame for this {piece}, to stand up. => moulding, piece, hanging=strut
      A: Ready in {:duration}.
      U: Marvellous.
door_plaque_engraver:
  names: plaque engraving | nameplate_job | EngravePlaque
  about: Have a plaque engraved | plate, lettering and infill of a sign
  open: I need a plaque made. | Do you engrave signs?
  slots:
    plate:
      names: material | substrate
      about: what the plaque is made of | Plate material
      noun: the material
      values:
        polished brass: Mirror-bright yellow metal. | Shiny, like a doctor's doorplate.
        brushed brass: Yellow metal with a grain. | The satin yellow alloy.
        aged brass: Yellow metal with a patina. | The pre-tarnished yellow alloy.
        brushed steel: Grained stainless. | Like a kitchen appliance front.
        316 steel: Marine-grade stainless. | Stainless that survives sea air.
        copper: The reddish metal. | The stuff that turns green.
        slate: Welsh stone. | The grey roofing rock.
        black laminate: Dark two-layer plastic. | Jet Traffolyte.
      say: Make it from {}. | On {}
      with: on {}
      ask: Which material? | What plate?
    face:
      names: font | typeface
      about: style of lettering | Typeface
      noun: the lettering
      values:
        roman: Upright with serifs. | Like a newspaper's type.
        roman italic: Slanted with serifs. | Leaning bookish letters.
        block: Plain sans capitals. | Chunky letters without feet.
        script: Joined-up. | Like flowing handwriting.
      say: Letter it in {}. | Font {}
      with: in {} lettering
      ask: Which lettering? | What typeface?
    infill:
      names: paint_fill | letter_colour
      about: paint in the cut letters | Infill colour
      noun: the infill
      values:
        black: Jet enamel in the letters. | Fill them as dark as you can.
        white: Snowy enamel in the letters. | Fill them the colour of chalk.
        unfilled: Leave the cuts bare. | No paint in the letters.
      say: Infill {}. | I want the letters {}
      with: with letters {}
      ask: What infill? | Paint in the letters?
    corners:
      names: outline | edge_shape
      about: shape of the corners | Corner style
      noun: the corners
      values:
        square: Sharp right angles. | Leave them pointed.
        radiused: Round them off. | Softly curved at each tip.
        scalloped: With a bite out of each. | Curving inwards, Victorian style.
      say: Corners {}. | I'd like {} corners
      with: with {} corners
      ask: Which corners? | What corner style?
    wording:
      names: text | legend
      about: words engraved | Inscription
      noun: the wording
      such as: The Old Forge | Dr A. Okafor | no cold callers | Staff Only | For Edith who loved this view | Flat 2B
      say: It should say {}. | The text is {}
      with: saying {}
      ask: What should it say? | The wording?
    drilled:
      names: holes | screw_holes
      about: whether fixing holes are drilled | True for screw holes
      noun: the holes
      "yes": Drill it for screws. | I need fixing holes.
      "no": No holes, I'll glue it. | Leave it undrilled.
      ask: Screw holes? | Shall I drill it?
  scenes:
    - |
      U: Brushed brass, black-filled <ital|italic>, rad corners, drilled. => plate=brushed brass, infill=black, face=roman italic, corners=radiused, drilled=true
      A: Here's the proof.
      U: Stand the letters upright, same font. => face=roman
    - |
      U: Brass, please.
      A: Polished, brushed or aged?
      U: <Aged|The last>, in script, saying {wording}. => plate=aged brass, face=script, wording
    - |
      U: blk lam white block no holes => plate=black laminate, infill=white, face=block, drilled=false
      A: Text?
      U: <tbc|boss hasnt told me yet>
    - |
      A: Where's it going?
      U: A block of flats by the sea, on the square. So the 316, unfilled, <any corners|corners as they come>. => plate=316 steel, infill=unfilled, corners=any
      A: Bare letters are hard to read on steel.
      U: Black, then. => infill=black
    - |
      U: Scalloped copper with {wording} on it. => corners=scalloped, plate=copper, wording
      A: Engraving "{wording}". It can't be undone.
      U: <Hold the text|Rub that wording out>, I must ask the family. => -wording
    - |
      U: The old sign says {wording.2}. New one's {wording}, slate, white letters. => wording, plate=slate, infill=white
      A: Drilled?
      U: Please. => drilled=true
resin_print_bureau:
  names: 3D print service | sla_quote | OrderResinPart
  about: Order a part printed in resin | stereolithography bureau job
  open: I have a model I need printed. | can u quote an stl
  slots:
    resin:
      names: material | mat
      about: resin the part is printed in | Photopolymer
      noun: the resin
      values:
        standard grey: The everyday primer-coloured stuff. | Your basic slate-coloured material.
        standard white: The everyday snow-coloured stuff. | Your basic chalk-coloured material.
        clear: It has to be see-through. | Like glass.
        tough: The ordinary ABS-like one. | The regular impact grade.
        extra tough: Your most impact-proof. | The nearly unbreakable grade.
        flexible 80A: Rubbery like a shoe sole. | The firmer elastomer.
        castable wax: To burn out for jewellery. | For investment moulds.
        high temp: It must survive an oven. | The heat-proof one.
      say: Print it in {}. | Material {}
      with: in {}
      ask: Which resin? | What material?
    layer:
      names: resolution | z_step
      about: layer height | Vertical resolution
      noun: the layer height
      values:
        25 micron: Your finest layers. | 0.025 mm steps.
        50 micron: The middle resolution. | 0.05 mm steps.
        100 micron: Coarse and quick. | A tenth of a millimetre per layer.
      say: Layers at {}. | Run it at {}
      with: at {}
      ask: What layer height? | Which resolution?
    scale:
      names: size_pct | resize
      about: size relative to the file | Print scale
      noun: the scale
      values:
        50%: Half size. | Shrink it by half.
        100%: Actual size. | Exactly as modelled.
        200%: Double size. | Twice as big as the file.
      say: Scale {}. | Print at {} size
      with: scaled to {}
      ask: What scale? | At which size?
    post:
      names: finishing | post_process
      about: work done after printing | Post-processing
      noun: the finishing
      values:
        raw: Straight off the machine. | I'll snip the supports myself.
        sanded: Rub it smooth, no paint. | Just take the nubs down.
        sanded and primed: Smooth and ready to paint. | Rub it down and undercoat it.
        clear coated: Varnish it. | Spray lacquer over it.
      say: I want it {}. | Deliver it {}
      with: supplied {}
      ask: Any finishing? | What post-processing?
    hollow:
      names: shelled | hollowed
      about: whether the part is hollowed | True for a shell with drain holes
      noun: the hollowing
      "yes": Shell it to save resin. | Make it empty inside.
      "no": Print it solid. | No cavity.
      ask: Shall we hollow it? | Hollowed?
    file:
      names: model_file | stl
      about: name of the model file | Uploaded mesh
      noun: the file
      such as: bracket_v3.stl | dragon-bust.obj | knob final.stl | housing_revB.step | ring07.3mf | lens_cap.stl
      say: The file is {}. | I uploaded {}
      with: from {}
      ask: Which file? | What's the model called?
  scenes:
    - |
      U: {file} <xtra tough|extra tough> 50um solid raw => file, resin=extra tough, layer=50 micron, hollow=false, post=raw
      A: Quote: extra tough, 50 micron, solid, raw, ${:amount}.
      U: regular tough will do => resin=tough
    - |
      U: 100 micron at 50%, grey, clear coat. => layer=100 micron, scale=50%, resin=standard grey, post=clear coated
      A: 50 micron at 100%?
      U: <No, as I said|Other way about>: hundred microns, half size. => layer=100 micron, scale=50%
    - |
      U: To be clear, I'm new to this. What finishing is there?
      A: Raw, sanded, sanded and primed, or clear coated.
      U: <Primed|The primed one>, double size, hollow. => post=sanded and primed, scale=200%, hollow=true
    - |
      A: I see two uploads, {file} and {file.2}.
      U: The second. Castable, 25s. => file.2, resin=castable wax, layer=25 micron
      A: Finishing?
      U: <Up to you|No preference>. => post=any
    - |
      U: flex, 1:1, sanded => resin=flexible 80A, scale=100%, post=sanded
      A: Flexible parts can't be sanded.
      U: tough luck for me. <unset that|drop the sanding> => -post
    - |
      U: Can you print {file} in titanium? => file
      A: Resins only. High temp is the stiffest.
      U: We try that one, with {layer}. => resin=high temp, layer
laser_bed_job:
  names: laser cutting | laser_queue | CutSheet
  about: Have shapes laser cut from sheet | makerspace laser job
  open: I've a drawing to be laser cut. | is the laser free
  slots:
    sheet:
      names: material | stock
      about: sheet material | What goes on the bed
      noun: the material
      values:
        birch ply: The Baltic layered wood. | The harder of your laminated timbers.
        poplar ply: The lightweight layered wood. | The softer of your laminated timbers.
        MDF: Bare fibreboard. | Plain pressed wood dust.
        veneered MDF: Fibreboard with an oak face. | Pressed board with real wood on top.
        clear acrylic: See-through Perspex. | Transparent plexi.
        frosted acrylic: Misty Perspex. | Plexi like a bathroom window.
        greyboard: Thick recycled card. | The stuff on the back of a notepad.
        cork: Pinboard material. | The bark that bottle stoppers come from.
      say: Cut it from {}. | Use {}
      with: out of {}
      ask: Which material? | What sheet?
    gauge:
      names: thickness | thk
      about: thickness of the sheet | Sheet gauge
      noun: the thickness
      values:
        1.5 mm: A sixteenth of an inch. | The thinnest sheet.
        3 mm: An eighth of an inch. | Three mil.
        6 mm: Quarter inch. | The thickest sheet.
      say: In {}. | It's drawn for {}
      with: at {} thick
      ask: What thickness? | Which gauge?
    operation:
      names: mode | op
      about: what the laser does | Operation
      noun: the operation
      values:
        cut: Only go right through. | Just the outlines, all the way.
        score: Only faint lines. | Trace it without going through.
        engrave: Only etch the surface. | Raster the picture on.
        cut and engrave: Etch it, then free the outline. | Raster first and go through after.
      say: The operation is {}. | Set the mode to {}
      with: in {} mode
      ask: Which operation? | What should the laser do?
    turnaround:
      names: speed | priority
      about: how soon it is done | Queue priority
      noun: the turnaround
      values:
        same day: I need it by tonight. | Before you close.
        next day: Tomorrow's fine. | Within twenty-four hours.
        5 day: Within the working week. | Your slowest, cheapest queue.
      say: Turnaround {}. | The {} service
      with: on {} service
      ask: How soon? | Which turnaround?
    masked:
      names: tape | protect_face
      about: whether the face is taped against smoke | True to apply masking
      noun: the masking
      "yes": Tape it so it doesn't scorch. | Mask the face.
      "no": Burn marks don't bother me. | Don't tape it.
      ask: Shall we mask it? | Tape against scorching?
    parts:
      names: qty | copies
      about: number of parts | Pieces wanted
      noun: the quantity
      kind: number
      say: I need {} pieces. | Run {} off
      with: "{} off"
      ask: How many pieces? | Quantity?
  scenes:
    - |
      U: <3mm|3 mil> birch, cut+engrave, masked, nxt day => gauge=3 mm, sheet=birch ply, operation=cut and engrave, masked=true, turnaround=next day
      A: Queued: birch ply 3 mm, cut and engrave, masked, next day.
      U: skip the engraving part => operation=cut
    - |
      U: What plastics do you stock?
      A: Clear acrylic and frosted acrylic.
      U: <Frosted|The cloudy one>, six mil, {parts} pieces. => sheet=frosted acrylic, gauge=6 mm, parts
    - |
      A: Laser room.
      U: My tutor's in Cork till Friday so there's no hurry, any turnaround. Greyboard, one and a half, score only. => turnaround=any, sheet=greyboard, gauge=1.5 mm, operation=score
      A: Masking?
      U: <Nah|Don't bother>. => masked=false
    - |
      U: {parts} off, veneered, same day => parts, sheet=veneered MDF, turnaround=same day
      A: Same day doubles the price.
      U: <take the rush off|cancel that speed>, ill tell you when later => -turnaround
    - |
      U: Can you cut PVC?
      A: Never, it gives off chlorine. Poplar ply or MDF?
      U: The ply, etched only. => sheet=poplar ply, operation=engrave
    - |
      U: {sheet}, {gauge}, {parts} of them, sorry, {parts.2}. => sheet, gauge, parts.2
      A: We have that in {gauge.2} only.
      U: I can redraw for that. => gauge.2
thesis_bindery:
  names: thesis binding | bindery_order | BindVolume
  about: Have a thesis or report bound | covers, foil and binding method
  open: I need my thesis bound. | hand-in is looming, do you do binding
  slots:
    cloth:
      names: cover_colour | buckram
      about: colour of the cover | Cover shade
      noun: the cover colour
      values:
        black: A jet cover. | As dark as ink.
        navy blue: A midnight cover. | The dark sailor's shade.
        royal blue: A bright cobalt cover. | The vivid sapphire one.
        green: A plain grass-coloured cover. | Emerald boards.
        bottle green: A deep forest cover. | The dark racing shade.
        burgundy: A wine-coloured cover. | Claret boards.
        red: A scarlet cover. | Pillar-box boards.
        silver: A metallic grey cover. | Pewter-look boards.
      say: Cover in {}. | My department requires {}
      with: covered in {}
      ask: Which cover colour? | What shade of cover?
    binding:
      names: method | bind_type
      about: how the pages are held | Binding method
      noun: the binding
      values:
        hardback: Stiff boards, glued. | Rigid covers with no stitching.
        sewn hardback: Stiff boards with stitched sections. | Rigid covers, done with thread.
        softback: Like a paperback. | A bendy glued cover.
        wire: With metal loops so it lies flat. | Spiral-style.
      say: Bind it {}. | I want {} binding
      with: bound {}
      ask: Which binding? | How should it be bound?
    foil:
      names: lettering | blocking
      about: colour of the stamped lettering | Foil shade
      noun: the foil
      values:
        gold: Gilt lettering. | Yellow metallic letters.
        silver: Chrome-coloured lettering. | White metallic letters.
        blind: Pressed in with no colour. | Just debossed letters.
      say: Letter it in {}. | Foil {}
      with: with {} lettering
      ask: Which foil? | What colour lettering?
    stock:
      names: paper | gsm
      about: weight of the paper | Paper stock
      noun: the paper
      values:
        80 gsm: Ordinary copier paper. | The thinnest sheets.
        100 gsm: A step up from copier paper. | The middle weight.
        120 gsm: Your heaviest sheets. | The thickest paper.
      say: Print on {}. | Paper {}
      with: on {}
      ask: What paper weight? | Which stock?
    duplex:
      names: both_sides | two_sided
      about: whether both sides are printed | True for double-sided
      noun: the double-sided printing
      "yes": Print both sides. | Back to back.
      "no": Single-sided. | Leave the backs blank.
      ask: Double-sided? | Print on both sides?
    spine:
      names: spine_name | author
      about: surname on the spine | Author's name as blocked
      noun: the spine name
      kind: surname
      say: Put {} on the spine. | The name is {}
      with: with {} on the spine
      ask: Name for the spine? | Which surname?
  scenes:
    - |
      U: Sewn navy, silver foil, <100gsm|hundred gram>, single sided. => binding=sewn hardback, cloth=navy blue, foil=silver, stock=100 gsm, duplex=false
      A: Sewing adds three days.
      U: No time! Ordinary hardback. => binding=hardback
    - |
      U: The regs just say blue.
      A: We have navy and royal.
      U: <The brighter|Royal>, gold letters, {spine} on the spine. => cloth=royal blue, foil=gold, spine
    - |
      U: silver softback blind stamped dbl sided 80 => cloth=silver, binding=softback, foil=blind, duplex=true, stock=80 gsm
      A: Diagrams may show through.
      U: <heaviest then|go to ur thickest> => stock=120 gsm
    - |
      A: Bindery.
      U: Professor {spine.2} sent me, I'm {spine}, that's for the spine. Bottle hardback. => spine, cloth=bottle green, binding=hardback
      A: Is it marked anonymously?
      U: Oh no, it is. <Take my name off|Remove the name>. => -spine
    - |
      U: It's down to the wire, so <any colour|whatever cover colour> and any paper. => cloth=any, stock=any
      A: Softback is quickest.
      U: Do it. => binding=softback
    - |
      U: Wire bound, burgandy, back to back. => binding=wire, cloth=burgundy, duplex=true
      A: Wire, {cloth}, double-sided.
      U: Burgundy, I said. => cloth=burgundy
whetstone_service:
  names: knife sharpening | edge_ticket | SharpenBlade
  about: Have a blade sharpened | angle, bevel and polish of an edge
  open: My knife's gone blunt. | do you do sharpening here
  slots:
    blade:
      names: tool | item
      about: kind of blade | Tool to be sharpened
      noun: the blade
      values:
        chef's knife: My big main kitchen blade. | The eight-inch gyuto.
        paring knife: The little peeling one. | My small one for fruit.
        bread knife: The long serrated one. | The saw-edged one for loaves.
        pocket knife: My folder. | The Opinel I carry.
        cleaver: The big rectangular chopper. | The one I hack bones with.
        chisel: What I pare mortises with. | The woodwork tool you hit with a mallet.
        plane iron: The cutter from my Stanley No. 4. | The blade that makes shavings in my smoother.
        axe: My hatchet. | What I split logs with.
      say: It's my {}. | One {}
      with: on my {}
      ask: What kind of blade? | What have you brought?
    angle:
      names: degrees | edge_angle
      about: sharpening angle | Degrees per side
      noun: the angle
      values:
        15°: The most acute you do. | Fifteen a side.
        20°: Twenty a side. | The usual Western kitchen angle.
        25°: The most obtuse you do. | Twenty-five degrees.
      say: Take it to {}. | Angle {}
      with: at {}
      ask: What angle? | How many degrees?
    grind:
      names: bevel | geometry
      about: shape of the bevel | Edge geometry
      noun: the grind
      values:
        V: Flat and even on both sides. | A symmetrical straight bevel.
        convex: Bulging like an apple seed. | Rounded down to the edge.
        chisel: Bevelled on one side only. | Leave the back dead flat.
      say: A {} grind. | Bevel it {}
      with: with a {} grind
      ask: Which grind? | What bevel?
    grit:
      names: stone | polish
      about: finest stone used | Finishing grit
      noun: the grit
      values:
        400 grit: Leave it toothy. | Stop at the coarse stone.
        1000 grit: Stop at the medium stone. | A one-K finish.
        8000 grit: Mirror polish. | Your finest stone.
      say: Finish on {}. | Up to {}
      with: finished to {}
      ask: What grit? | How fine a finish?
    chips:
      names: repair | fix_nicks
      about: whether chips are ground out | True to repair damage
      noun: the chip repair
      "yes": Grind the nicks out. | There's a chip to fix.
      "no": Leave the nicks, I don't want steel lost. | No damage to repair.
      ask: Shall I grind out chips? | Any repair wanted?
    text_to:
      names: mobile | notify
      about: number texted when ready | Contact phone
      noun: the phone number
      kind: phone
      say: Text me on {}. | My number's {}
      with: and text {}
      ask: A number to text? | How do I reach you?
  scenes:
    - |
      U: Chef's, <15|fifteen> degree chisel grind, 8k. => blade=chef's knife, angle=15°, grind=chisel, grit=8000 grit
      A: Fifteen will chip on this steel.
      U: Five more, then. => angle=20°
    - |
      U: chisel, 25, 1k, nicks out => blade=chisel, angle=25°, grit=1000 grit, chips=true
      A: That's the wood chisel there, yes? Number?
      U: {text_to} => text_to
    - |
      U: What grinds are there for my hatchet? => blade=axe
      A: V, convex or chisel.
      U: <The rounded one|Convex>, and only to 400. => grind=convex, grit=400 grit
    - |
      A: Ring me on {:phone} if you're late.
      U: Will do. It's the paring, <any angle|whatever angle you think>, text {text_to}. => blade=paring knife, angle=any, text_to
      A: Noted.
      U: Actually that phone's dead, cross it out. => -text_to
    - |
      U: I've been cutting bread and chips with a pocket knife for a month, as my cleaver's so dull. Do the cleaver, plain V. => blade=cleaver, grind=V
      A: Grind out that nick?
      U: <Leave it|No>. => chips=false
    - |
      U: Do you sharpen ice skates?
      A: Afraid not.
      U: Just the {blade} then, {angle}, {grit}. => blade, angle, grit
stamp_maker:
  names: rubber stamps | stamp_order | MakeStamp
  about: Have a rubber stamp made | mount, ink and size of a custom stamp
  open: I want a stamp made. | Do you make office stamps?
  slots:
    die:
      names: size | impression
      about: size of the impression | Die dimensions
      noun: the size
      values:
        26x9: The smallest rectangle. | Twenty-six by nine.
        38x14: Thirty-eight by fourteen. | An inch and a half wide.
        47x18: Forty-seven by eighteen. | The oblong forty-seven wide.
        58x22: Fifty-eight by twenty-two. | The oblong fifty-eight wide.
        75x38: The biggest rectangle. | Three inches wide.
        30 square: The smaller equal-sided one. | Thirty by thirty.
        40 square: The larger equal-sided one. | Forty by forty.
        40 round: The circular one. | A disc, like a seal.
      say: Size {}. | The {} die
      with: in {}
      ask: What size? | Which die?
    body:
      names: mount | mechanism
      about: kind of stamp body | Mount type
      noun: the mount
      values:
        wooden: A traditional beech handle. | The old sort with a separate pad.
        self-inking: The spring-loaded flip kind. | With the pad built in.
        self-inking dater: The flip kind with day and month wheels. | Built-in pad and calendar bands.
        pocket: A fold-up one to carry. | One that fits on my keyring.
      say: A {} stamp. | Mount, {}
      with: on a {} mount
      ask: Which mount? | What sort of body?
    ink:
      names: pad_colour | colour
      about: colour of the ink | Pad shade
      noun: the ink
      values:
        black: Jet ink. | The same as printer text.
        red: Scarlet ink. | The colour of overdue bills.
        blue: Ink like a biro's. | Cobalt ink.
        blue and red: The two-tone pad. | Half cobalt and half scarlet.
      say: Ink in {}. | It should print {}
      with: inked {}
      ask: Which ink? | What colour pad?
    align:
      names: justify | layout
      about: alignment of the text | Justification
      noun: the alignment
      values:
        centred: Text in the middle. | Equal space either side.
        flush left: Lined up on the starting margin. | Ragged on the right.
      say: Set it {}. | Text {}
      with: set {}
      ask: How should it be aligned? | Which layout?
    legend:
      names: text | copy
      about: words on the stamp | Stamp text
      noun: the text
      such as: PAID | Received with thanks | certified true copy | Ex Libris Moreau | QC PASSED | see me after class
      say: It should read {}. | The words are {}
      with: reading {}
      ask: What should it say? | The text?
    boxed:
      names: frame | outline
      about: whether a rule surrounds the text | True for a box
      noun: the box
      "yes": Put a box round it. | Frame the words.
      "no": No frame. | Just the bare words.
      ask: Boxed? | Would you like a frame round it?
  scenes:
    - |
      U: <47 by 18|47x18> self inker, red, centered, boxed, {legend} => die=47x18, body=self-inking, ink=red, align=centred, boxed=true, legend
      A: Proof attached. Approve?
      U: need date wheels on it too => body=self-inking dater
    - |
      U: What isn't oblong?
      A: 30 square, 40 square, 40 round.
      U: <The bigger square|Square, the larger>, wood handle. => die=40 square, body=wooden
    - |
      A: Trade counter.
      U: Dater, two-colour, fifty-eight, reading {legend}. => body=self-inking dater, ink=blue and red, die=58x22, legend
      A: Blue and red pads are out. Just blue?
      U: No, black. => ink=black
    - |
      U: It's out of my own pocket so the smallest oblong, <any mount|I don't mind the mount>, unboxed. => die=26x9, body=any, boxed=false
      A: Ink?
      U: What do most people have?
    - |
      U: round pocket one, blue, left aligned => die=40 round, body=pocket, ink=blue, align=flush left
      A: Flush left looks odd in a circle.
      U: <ignore the alignment|forget that part> => -align
    - |
      U: Our old one says {legend.2}. I need {legend} instead, {die}. => legend, die
      A: In gold, like the old?
      U: No, that was awful. {ink}. => ink
glazier_cut_pane:
  names: cut glass | pane_order | CutPane
  about: Have a pane of glass cut to size | glass merchant's cutting ticket
  open: I need a piece of glass cut. | Broke a pane, can you cut one?
  slots:
    glass:
      names: type | product
      about: type of glass | Sheet it is cut from
      noun: the glass type
      values:
        clear: Ordinary see-through float. | Plain window stuff.
        ultra clear: Low-iron. | With no green tinge at all.
        frosted: Acid-etched. | Misty, for privacy.
        reeded: With vertical ribs. | The fluted kind.
        wired: With the mesh inside. | The Georgian grid kind.
        laminated: With the plastic interlayer. | Like a windscreen.
        mirror: Ordinary silvered. | Plain looking-glass.
        antique mirror: Foxed silvering. | Looking-glass with age spots.
      say: I need {} glass. | Cut it from {}
      with: in {}
      ask: Which glass? | What type?
    thick:
      names: thickness | substance
      about: thickness of the pane | Glass gauge
      noun: the thickness
      values:
        4mm: The thinnest you cut. | Four mil.
        6mm: Quarter-inch. | Six mil.
        10mm: A centimetre thick. | Your heaviest.
      say: In {}. | It's {} thick
      with: at {}
      ask: How thick? | What thickness?
    edge:
      names: edgework | edges
      about: how the edges are worked | Edge finish
      noun: the edges
      values:
        as cut: Leave them sharp. | No work on them, they're hidden in putty.
        arrissed: Just knock the sharpness off. | A quick swipe so it's safe to handle.
        polished: Smooth and shiny sides. | Buffed flat all round.
        bevelled: With a sloping border. | A wide decorative chamfer.
      say: Edges {}. | I want it {}
      with: with edges {}
      ask: What edgework? | How do you want the edges?
    width:
      names: w_mm | across
      about: width in millimetres | Horizontal size
      noun: the width
      kind: number
      say: It's {} wide. | Width {} mm
      with: "{} mm across"
      ask: How wide? | Width in mil?
    height:
      names: h_mm | drop
      about: height in millimetres | Vertical size
      noun: the height
      kind: number
      say: It's {} high. | Height {} mm
      with: "{} mm tall"
      ask: How tall? | Height in mil?
    toughened:
      names: tempered | tuff
      about: whether it is heat toughened | True for tempered glass
      noun: the toughening
      "yes": Have it tempered. | It must be toughened.
      "no": Annealed is fine. | Don't toughen it.
      ask: Toughened? | Does it need tempering?
  scenes:
    - |
      U: {width} wide x {height} high, <6mm|six mil> clear tuff, pol edges => width, height, thick=6mm, glass=clear, toughened=true, edge=polished
      A: Clear looks green on a polished edge.
      U: ultra then => glass=ultra clear
    - |
      U: It's for a loo door. What can't you see through?
      A: Frosted or reeded.
      U: <The ribbed one|Reeded>, four mil, arrised. => glass=reeded, thick=4mm, edge=arrissed
    - |
      A: Sizes?
      U: {height} tall, {width} across, antique, bevelled. => height, width, glass=antique mirror, edge=bevelled
      A: {height} across, {width} tall.
      U: You've <swapped them|got them crossed>. => height, width
    - |
      U: lami 10 as cut, {width} square => glass=laminated, thick=10mm, edge=as cut, width, height={width}
      A: Measured both ways?
      U: only across tbh, <scrub the height|take the height off> => -height
    - |
      U: A football went clear through the greenhouse. Four mil, not tempered, <any edge|edges don't matter>. => thick=4mm, toughened=false, edge=any
      A: Plain clear?
      U: Aye. => glass=clear
    - |
      U: Plain mirror, {thick}, {width} wide. => glass=mirror, thick, width
      A: Have you allowed for clearance?
      U: Good point, {width.2}. => width.2
anodising_line:
  names: anodising | metal_finish_po | AnodiseBatch
  about: Send aluminium parts for anodising | finishing shop purchase order
  open: I've got parts to be anodised. | need some ali finished
  slots:
    alloy:
      names: grade | aa_no
      about: aluminium alloy of the parts | Alloy designation
      noun: the alloy
      values:
        1050: Commercially pure. | Ten-fifty.
        2024: The copper-bearing aircraft one. | Twenty twenty-four.
        5083: The marine plate. | Fifty eighty-three.
        6061: Sixty sixty-one. | The usual American billet.
        6063: The window-frame extrusion one. | Sixty sixty-three.
        6082: Sixty eighty-two. | Old HE30.
        7075: The zinc-bearing aircraft one. | Seventy seventy-five.
        LM25: The sand casting alloy. | They're A356 castings.
      say: They're {}. | The alloy is {}
      with: in {}
      ask: Which alloy? | What grade are they?
    process:
      names: spec | anodise_type
      about: anodising process | Specification type
      noun: the process
      values:
        type I: Chromic. | The thin aerospace film.
        type II: Ordinary sulphuric. | The standard decorative one.
        type III: Hardcoat. | The thick wear-resistant one.
      say: Run {}. | The drawing calls for {}
      with: to {}
      ask: Which process? | What type?
    dye:
      names: colour | tint
      about: dye colour | Colour of the film
      noun: the dye
      values:
        natural: Undyed. | Leave them metal-coloured.
        black: Jet. | As dark as the tank goes.
        blue: Plain cobalt. | The standard sapphire tank.
        electric blue: The vivid cyan. | That neon azure.
      say: Colour {}. | I want them {}
      with: coloured {}
      ask: What colour? | Which dye?
    pretreat:
      names: prep | surface
      about: surface treatment beforehand | Pre-treatment
      noun: the pre-treatment
      values:
        etch: A caustic dip first. | Dull them chemically.
        bright dip: Chemically polish them. | Make them gleam first.
        bead blast: Shoot them with glass media. | Peen them to an even texture.
      say: Prep is {}. | Do the {} first
      with: after {}
      ask: What prep? | Which pre-treatment?
    plug_threads:
      names: masking | mask_holes
      about: whether threads are masked | True to plug tapped holes
      noun: the thread masking
      "yes": Bung the tapped holes. | Keep it out of the threads.
      "no": Coat them all over. | No masking.
      ask: Mask the threads? | Shall we plug the holes?
    po:
      names: order_no | cust_ref
      about: customer's purchase order | PO reference
      noun: the PO number
      kind: code
      say: Our PO is {}. | Book it to {}
      with: under PO {}
      ask: PO number? | Your reference?
  scenes:
    - |
      U: 7075, <type 3|T3 hardcoat> blk, blasted, plug thds => alloy=7075, process=type III, dye=black, pretreat=bead blast, plug_threads=true
      A: Hardcoat will take you over size.
      U: type 2 then => process=type II
    - |
      U: We last used you in 2024. These are sixty eighty-two. What blues are there? => alloy=6082
      A: Blue and electric blue.
      U: <Electric|The loud one>, bright dipped. => dye=electric blue, pretreat=bright dip
    - |
      A: Goods in. Your ticket is {:code}.
      U: PO {po}. Chromic, undyed, twenty twenty-four. => po, process=type I, dye=natural, alloy=2024
      A: Masking?
      U: <None|No>. => plug_threads=false
    - |
      U: etch + sulphuric on 6063, <any colour|colour immaterial> => pretreat=etch, process=type II, alloy=6063, dye=any
      A: The cert in the box says 6061.
      U: trust the cert => alloy=6061
    - |
      U: {alloy} parts, {dye}, against {po}. => alloy, dye, po
      A: That PO is closed.
      U: <Take it off|Delete it>, accounts will raise another. => -po
    - |
      U: Does LM25 take dye well?
      A: Poorly, it goes blotchy.
      U: Glad mine are 5083. Plain blue, {process}. => alloy=5083, dye=blue, process
saddlers_belt:
  names: leather belt | belt_commission | CutBelt
  about: Have a leather belt made | hide, width and buckle of a belt
  open: I'd like a belt made. | do you make belts from scratch
  slots:
    hide:
      names: leather_colour | shade
      about: colour of the leather | Hide shade
      noun: the leather
      values:
        natural: Undyed hide. | Pale, just as it left the pit.
        tan: The classic orange-brown. | Mid saddle colour.
        light tan: A pale honey. | The palest of the dyed ones.
        chestnut: Conker-coloured. | The reddish brown.
        dark brown: Like bitter chocolate. | Havana.
        oxblood: A deep wine red. | Burgundy hide.
        black: Jet hide. | To go with funeral shoes.
        racing green: The deep forest hide. | The colour of an old Bentley.
      say: In {} leather. | The {} hide
      with: in {}
      ask: Which leather? | What colour hide?
    strap:
      names: width | w
      about: width of the strap | Belt width
      noun: the width
      values:
        25 mm: An inch wide. | The slimmest.
        32 mm: Inch and a quarter. | The middle width.
        38 mm: Inch and a half. | The widest, for jeans.
      say: Cut it {} wide. | Width {}
      with: at {} wide
      ask: How wide? | What width?
    buckle:
      names: hardware | bkl
      about: buckle fitted | Buckle metal and type
      noun: the buckle
      values:
        brass: The plain yellow metal one. | A simple golden frame, nothing that spins.
        brass roller: Yellow metal with the spinning tube. | The golden one with a turning sleeve.
        nickel: The silver-coloured one. | Bright white metal.
        black: Dark powder-coated hardware. | A jet fastening.
      say: A {} buckle. | Buckle in {}
      with: with a {} buckle
      ask: Which buckle? | What hardware?
    tip:
      names: end_shape | point
      about: shape of the free end | Strap tip
      noun: the tip
      values:
        English point: The gothic arch end. | Curving to a peak.
        round: A semicircle on the end. | A half-moon end.
        square: Chopped straight across. | A blunt end.
      say: Tip {}. | Make the end {}
      with: with the tip {}
      ask: Which tip? | How should it end?
    stitched:
      names: edge_stitch | sewn
      about: whether the edges are stitched | True for stitching along the length
      noun: the stitching
      "yes": Sew along both edges. | I like a line of stitching.
      "no": Unstitched. | No thread showing.
      ask: Stitched edges? | Shall I sew the edges?
    initials:
      names: monogram | stamp
      about: letters stamped inside | Monogram
      noun: the monogram
      such as: JRT | M.K. | Papa | a.w.b | D and S | No. 1
      say: Stamp {} inside. | Monogram it {}
      with: stamped {}
      ask: Any initials? | What shall I stamp?
  scenes:
    - |
      U: <Inch and a half|38> oxblood, roller, English, unstitched. => strap=38 mm, hide=oxblood, buckle=brass roller, tip=English point, stitched=false
      A: Oxblood thirty-eight, brass roller, English point, plain.
      U: No roller, just the ordinary brass. => buckle=brass
    - |
      U: black buckle lt tan strap 32 sq tip => buckle=black, hide=light tan, strap=32 mm, tip=square
      A: Light tan darkens with wear.
      U: <thats natural i guess|fair enough>
    - |
      U: Which browns are in?
      A: Tan, chestnut and dark brown.
      U: The darkest, sewn, with {initials} inside. => hide=dark brown, stitched=true, initials
    - |
      A: Who's it for?
      U: My dad, who's rather round. Black, nickel, <any tip|tip doesn't matter>. => hide=black, buckle=nickel, tip=any
      A: Stitched?
      U: Yes. => stitched=true
    - |
      U: The green, an inch wide, monogram {initials}. => hide=racing green, strap=25 mm, initials
      A: Once stamped I can't exchange it.
      U: <Leave it unmarked|Skip the monogram>, then. => -initials
    - |
      U: {hide}, with a round end. => hide, tip=round
      A: This offcut is {hide.2}, at half price.
      U: Tempting, but I'll stay with my first choice. => hide
patch_embroiderer:
  names: embroidered patches | badge_run | StitchPatches
  about: Order a run of embroidered patches | shape, backing and border of cloth badges
  open: We need some patches made. | can you embroider badges for our club
  slots:
    outline:
      names: shape | cut
      about: outline of the patch | Patch shape
      noun: the shape
      values:
        circle: A round one. | Like a coin.
        oval: Egg-shaped. | An ellipse.
        rectangle: A sharp-cornered oblong. | A plain name-tape shape.
        rounded rectangle: An oblong with soft corners. | Like a credit card.
        shield: Like a coat of arms. | A crest shape.
        top rocker: An arch for above the emblem. | The banner that curves like a rainbow.
        bottom rocker: An arc for under the emblem. | The banner that curves like a smile.
        die cut: Follow the edge of the artwork. | Contoured to the logo.
      say: Shape is {}. | Make them {}
      with: in {} shape
      ask: What shape? | Which outline?
    backing:
      names: attach | back
      about: how it attaches | Backing
      noun: the backing
      values:
        sew-on: We'll use needle and thread. | A plain back to stitch down.
        iron-on: Heat-seal. | The kind you press on hot.
        hook and loop: Velcro. | So they rip off and swap.
      say: I want {}. | Backing {}
      with: with {} backing
      ask: Which backing? | How will they attach?
    fill:
      names: coverage | stitch_pct
      about: how much is covered by thread | Embroidery coverage
      noun: the coverage
      values:
        50%: Half the twill showing. | Stitch about half.
        75%: Three quarters stitched. | Only a quarter of twill showing.
        100%: Thread all over. | No twill showing.
      say: Coverage {}. | Go {} stitched
      with: at {} coverage
      ask: What coverage? | How much embroidery?
    edge:
      names: border | rim
      about: finish of the edge | Border type
      noun: the border
      values:
        merrowed: The fat overlocked rim. | Thread wrapped right over the edge.
        hot cut: A flat melted edge. | Sealed with the heated knife.
      say: Border {}. | A {} edge
      with: with a {} border
      ask: Which border? | What edge?
    run:
      names: qty | pcs
      about: number of patches | Run size
      noun: the quantity
      kind: number
      say: We need {}. | A run of {}
      with: "{} pieces"
      ask: How many? | What quantity?
    metallic:
      names: lurex | shiny_thread
      about: whether metallic thread is used | True for lurex
      noun: the metallic thread
      "yes": Use the glittery thread. | We want lurex in it.
      "no": Ordinary thread only. | Nothing metallic.
      ask: Metallic thread? | Any lurex?
  scenes:
    - |
      U: {run} merrowed shields, <velcro|hook n loop>, full fill => run, edge=merrowed, outline=shield, backing=hook and loop, fill=100%
      A: Shields, merrowed, hook and loop, 100%. Sign off?
      U: 75 is enough => fill=75%
    - |
      U: We need rockers for the club jackets.
      A: Top or bottom?
      U: <Lower|The under one>, sew on, with metallic. => outline=bottom rocker, backing=sew-on, metallic=true
    - |
      A: Shall I quote iron-on rectangles?
      U: 100%! But round the corners off. => backing=iron-on, outline=rounded rectangle
      A: How many?
      U: I'll circle back on that.
    - |
      U: die-cut merrow 50% no lurex => outline=die cut, edge=merrowed, fill=50%, metallic=false
      A: A merrow can't follow a die cut.
      U: <remove the border choice|drop the merrow>, ill ask our designer => -edge
    - |
      U: We have {run.2} scouts but want {run} ovals, <any backing|backing whichever>. => run, outline=oval, backing=any
      A: Borders are merrowed or hot cut.
      U: The second. => edge=hot cut
    - |
      U: Magnetic circles, {fill} stitched? => outline=circle, fill
      A: No magnets, sorry. Iron-on?
      U: No, they peel. Sew-on. => backing=sew-on
pcb_prototype:
  names: circuit boards | pcb_fab | FabricatePCB
  about: Order bare prototype circuit boards | PCB fabrication options
  open: I need some boards made. | gerbers are ready, want to order
  slots:
    mask:
      names: solder_mask | board_colour
      about: colour of the solder mask | Resist colour
      noun: the mask colour
      values:
        green: The classic shiny board colour. | Traditional glossy emerald.
        matte green: The classic board colour with no shine. | Flat emerald.
        black: Glossy jet boards. | Shiny and dark as coal.
        matte black: Flat jet boards. | Dark as coal with no shine.
        white: Snowy boards for LEDs. | Boards the colour of paper.
        red: Scarlet boards. | Crimson resist.
        blue: Cobalt boards. | Sapphire resist.
        purple: Violet boards. | Plum resist.
      say: Mask in {}. | I want {} boards
      with: with {} mask
      ask: Which mask colour? | What colour boards?
    silk:
      names: legend | silkscreen
      about: colour of the printed legend | Silkscreen ink
      noun: the silkscreen
      values:
        white: Chalk-coloured labels. | Print the designators like snow.
        black: Jet labels. | Print the designators dark.
        yellow: Lemon labels. | Print the designators canary.
      say: Silk in {}. | Legend {}
      with: with {} silk
      ask: Which silkscreen colour? | Legend ink?
    plating:
      names: surface_finish | pads
      about: finish on the pads | Surface finish
      noun: the pad finish
      values:
        HASL: Ordinary tin-lead. | Leaded hot-air solder.
        lead-free HASL: RoHS hot-air solder. | Tinned, with no Pb.
        ENIG: Gold pads. | Immersion gold over nickel.
        OSP: The organic coating. | Bare copper with preservative.
      say: Finish {}. | Pads in {}
      with: finished in {}
      ask: Which surface finish? | What plating?
    layers:
      names: stackup | lyr
      about: number of copper layers | Stack-up
      noun: the layer count
      values:
        2 layer: Double-sided. | Just top and bottom copper.
        4 layer: With a pair of inner planes. | Signal, ground, power, signal.
        6 layer: With four inner planes. | Half a dozen coppers.
      say: It's a {} board. | Stack-up {}
      with: as {}
      ask: How many layers? | Which stack-up?
    copper:
      names: cu_weight | oz
      about: weight of the copper | Outer copper thickness
      noun: the copper weight
      values:
        1 oz: Thirty-five micron foil. | The lighter foil.
        2 oz: Seventy micron foil. | Heavy foil for high current.
      say: Copper {}. | Use {} foil
      with: on {} copper
      ask: What copper weight? | How heavy a foil?
    stencil:
      names: paste_stencil | add_stencil
      about: whether a paste stencil is included | True to add a stencil
      noun: the stencil
      "yes": Throw in a stencil. | I need a paste screen too.
      "no": No stencil. | I'll solder by iron, so skip the screen.
      ask: Add a stencil? | Need a paste stencil?
    boards:
      names: qty | pcs
      about: number of boards | Quantity
      noun: the quantity
      kind: count
      say: Make {}. | I need {} boards
      with: "{} pcs"
      ask: How many boards? | Quantity?
  scenes:
    - |
      U: <4L|4 lyr> 2oz matte blk enig, white silk => layers=4 layer, copper=2 oz, mask=matte black, plating=ENIG, silk=white
      A: Matte adds four days. Confirm?
      U: glossy then => mask=black
    - |
      U: Black on white, I mean black legend, two layer, four boards. => silk=black, mask=white, layers=2 layer, boards=4
      A: Two boards, 4 layer.
      U: <No|Wrong>, four boards, two layers. => boards=4, layers=2 layer
    - |
      U: Which finishes are RoHS?
      A: Lead-free HASL, ENIG, OSP.
      U: <The HASL|First>, one ounce, plus stencil. => plating=lead-free HASL, copper=1 oz, stencil=true
    - |
      A: Files received.
      U: My manager gave the green light. {boards} pcs, six layer, <colours don't matter|any colours> for mask or silk. => boards, layers=6 layer, mask=any, silk=any
      A: Stencil?
      U: no => stencil=false
    - |
      U: purple leaded hasl yellow legend => mask=purple, plating=HASL, silk=yellow
      A: Leaded boards can't ship to your region.
      U: <clear the finish|unselect it>, need to check => -plating
    - |
      U: Rev A was {mask.2}, so make these {mask}, five off, OSP. => mask, boards=5, plating=OSP
      A: Ten cost the same as five.
      U: Double it. => boards=10
