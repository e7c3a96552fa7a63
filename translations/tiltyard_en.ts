<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_GB">
<context>
    <name>ArrowText</name>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 and %n more</numerusform>
            <numerusform>%1 and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AttackCommands</name>
    <message numerus="yes">
        <source>Added %n attack(s), one for each strike.</source>
        <translation>
            <numerusform>Added %n attack, one for each strike.</numerusform>
            <numerusform>Added %n attacks, one for each strike.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %1 %2 to %n attack(s).</source>
        <translation>
            <numerusform>Added %1 %2 to %n attack.</numerusform>
            <numerusform>Added %1 %2 to %n attacks.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ExportRunner</name>
    <message numerus="yes">
        <source>Exported %n file(s) to %1.</source>
        <translation>
            <numerusform>Exported %n file to %1.</numerusform>
            <numerusform>Exported %n files to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %n stale file(s).</source>
        <translation>
            <numerusform>Removed %n stale file.</numerusform>
            <numerusform>Removed %n stale files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n item(s) because of errors.</source>
        <translation>
            <numerusform>Left out %n item because of errors.</numerusform>
            <numerusform>Left out %n items because of errors.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message numerus="yes">
        <source>%1 and %n other joint(s)</source>
        <translation>
            <numerusform>%1 and %n other joint</numerusform>
            <numerusform>%1 and %n other joints</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Melee</name>
    <message numerus="yes">
        <source>%1 finished with %n hit(s).</source>
        <translation>
            <numerusform>%1 finished with %n hit.</numerusform>
            <numerusform>%1 finished with %n hits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s) before the fighter was free</source>
        <translation>
            <numerusform>%n frame before the fighter was free</numerusform>
            <numerusform>%n frames before the fighter was free</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s) before the link to %1 opened</source>
        <translation>
            <numerusform>%n frame before the link to %1 opened</numerusform>
            <numerusform>%n frames before the link to %1 opened</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s) after the link to %1 closed</source>
        <translation>
            <numerusform>%n frame after the link to %1 closed</numerusform>
            <numerusform>%n frames after the link to %1 closed</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlaytestWorkspace</name>
    <message numerus="yes">
        <source>Save %n playtest recording(s) as scenario(s)?</source>
        <translation>
            <numerusform>Save %n playtest recording as scenario?</numerusform>
            <numerusform>Save %n playtest recordings as scenarios?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message numerus="yes">
        <source>%n missed block(s)</source>
        <translation>
            <numerusform>%n missed block</numerusform>
            <numerusform>%n missed blocks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n false block(s)</source>
        <translation>
            <numerusform>%n false block</numerusform>
            <numerusform>%n false blocks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>T3d</name>
    <message numerus="yes">
        <source>Skipped %n actor(s) of class %1, which is not a volume.</source>
        <translation>
            <numerusform>Skipped %n actor of class %1, which is not a volume.</numerusform>
            <numerusform>Skipped %n actors of class %1, which is not a volume.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out: %n non-solid brush(es), which nothing collides with.</source>
        <translation>
            <numerusform>Left out: %n non-solid brush, which nothing collides with.</numerusform>
            <numerusform>Left out: %n non-solid brushes, which nothing collides with.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out: %n sheet(s), such as zone portals and water surfaces, which enclose no space.</source>
        <translation>
            <numerusform>Left out: %n sheet, such as zone portals and water surfaces, which enclose no space.</numerusform>
            <numerusform>Left out: %n sheets, such as zone portals and water surfaces, which enclose no space.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The MainScale or PostScale of %n brush(es) is ignored, as in UT2004.</source>
        <translation>
            <numerusform>The MainScale or PostScale of %n brush is ignored, as in UT2004.</numerusform>
            <numerusform>The MainScale or PostScale of %n brushes is ignored, as in UT2004.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The level, built from %n brush(es): %1 by %2 m, and %3 m high.</source>
        <translation>
            <numerusform>The level, built from %n brush: %1 by %2 m, and %3 m high.</numerusform>
            <numerusform>The level, built from %n brushes: %1 by %2 m, and %3 m high.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player start(s), as fighters in the scenario &quot;%1&quot;.</source>
        <translation>
            <numerusform>%n player start, as fighters in the scenario &quot;%1&quot;.</numerusform>
            <numerusform>%n player starts, as fighters in the scenario &quot;%1&quot;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is no brush just under %n player start(s), so a fighter there falls.</source>
        <translation>
            <numerusform>There is no brush just under %n player start, so a fighter there falls.</numerusform>
            <numerusform>There is no brush just under %n player starts, so a fighter there falls.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out: %n brush(es), since the geometry was not asked for.</source>
        <translation>
            <numerusform>Left out: %n brush, since the geometry was not asked for.</numerusform>
            <numerusform>Left out: %n brushes, since the geometry was not asked for.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out: %n player start(s), since the geometry was not asked for.</source>
        <translation>
            <numerusform>Left out: %n player start, since the geometry was not asked for.</numerusform>
            <numerusform>Left out: %n player starts, since the geometry was not asked for.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out: %n terrain(s). A T3D file does not hold the heights, so that ground is missing.</source>
        <translation>
            <numerusform>Left out: %n terrain. A T3D file does not hold the heights, so that ground is missing.</numerusform>
            <numerusform>Left out: %n terrains. A T3D file does not hold the heights, so that ground is missing.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out: %n static mesh(es). A T3D file only names them, so floors, stairs and walls that are made of them are missing.</source>
        <translation>
            <numerusform>Left out: %n static mesh. A T3D file only names them, so floors, stairs and walls that are made of them are missing.</numerusform>
            <numerusform>Left out: %n static meshes. A T3D file only names them, so floors, stairs and walls that are made of them are missing.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out: %n mover(s), so doors stand open and lifts are missing.</source>
        <translation>
            <numerusform>Left out: %n mover, so doors stand open and lifts are missing.</numerusform>
            <numerusform>Left out: %n movers, so doors stand open and lifts are missing.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out: %n zone(s) of water or pain, which have no shape of their own. Tools &gt; Fill with Water makes a volume that fits one.</source>
        <translation>
            <numerusform>Left out: %n zone of water or pain, which have no shape of their own. Tools &gt; Fill with Water makes a volume that fits one.</numerusform>
            <numerusform>Left out: %n zones of water or pain, which have no shape of their own. Tools &gt; Fill with Water makes a volume that fits one.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out: %n other actor(s): %1.</source>
        <translation>
            <numerusform>Left out: %n other actor: %1.</numerusform>
            <numerusform>Left out: %n other actors: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n volume(s).</source>
        <translation>
            <numerusform>%n volume.</numerusform>
            <numerusform>%n volumes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n blocking volume(s), solid but drawn see-through.</source>
        <translation>
            <numerusform>%n blocking volume, solid but drawn see-through.</numerusform>
            <numerusform>%n blocking volumes, solid but drawn see-through.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>What a %1 does is not simulated, so %n volume(s) of that class came without physics. An export gives every property back.</source>
        <translation>
            <numerusform>What a %1 does is not simulated, so %n volume of that class came without physics. An export gives every property back.</numerusform>
            <numerusform>What a %1 does is not simulated, so %n volumes of that class came without physics. An export gives every property back.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Tables</name>
    <message numerus="yes">
        <source>No rule gives an attack for %n cell(s) of %1, such as %2. A press there does nothing.</source>
        <translation>
            <numerusform>No rule gives an attack for %n cell of %1, such as %2. A press there does nothing.</numerusform>
            <numerusform>No rule gives an attack for %n cells of %1, such as %2. A press there does nothing.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No rule gives a guard for %n cell(s) of %1, such as %2. A press there does nothing.</source>
        <translation>
            <numerusform>No rule gives a guard for %n cell of %1, such as %2. A press there does nothing.</numerusform>
            <numerusform>No rule gives a guard for %n cells of %1, such as %2. A press there does nothing.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TransferCommands</name>
    <message numerus="yes">
        <source>Import %n file(s)</source>
        <translation>
            <numerusform>Import %n file</numerusform>
            <numerusform>Import %n files</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WeaponCommands</name>
    <message numerus="yes">
        <source>Created %n bone(s) from nodes.</source>
        <translation>
            <numerusform>Created %n bone from nodes.</numerusform>
            <numerusform>Created %n bones from nodes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiltyard::attacks::PosePanel</name>
    <message numerus="yes">
        <source>%1 · %n key(s)</source>
        <translation>
            <numerusform>%1 · %n key</numerusform>
            <numerusform>%1 · %n keys</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiltyard::attacks::TablePanel</name>
    <message numerus="yes">
        <source>%n attack(s)</source>
        <translation>
            <numerusform>%n attack</numerusform>
            <numerusform>%n attacks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n guard(s)</source>
        <translation>
            <numerusform>%n guard</numerusform>
            <numerusform>%n guards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unused clip(s)</source>
        <translation>
            <numerusform>%n unused clip</numerusform>
            <numerusform>%n unused clips</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n diagonal rule(s) hidden</source>
        <translation>
            <numerusform>%n diagonal rule hidden</numerusform>
            <numerusform>%n diagonal rules hidden</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiltyard::inspector::Inspector</name>
    <message numerus="yes">
        <source>%n selected</source>
        <translation>
            <numerusform>%n selected</numerusform>
            <numerusform>%n selected</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiltyard::level::ArrangeCommands</name>
    <message numerus="yes">
        <source>There is no floor under %n of the selected things.</source>
        <translation>
            <numerusform>There is no floor under %n of the selected things.</numerusform>
            <numerusform>There is no floor under %n of the selected things.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiltyard::shell::StatusLine</name>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n warning</numerusform>
            <numerusform>%n warnings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiltyard::transfer::MergeDialog</name>
    <message numerus="yes">
        <source>%n change(s), as one step that you can undo.</source>
        <translation>
            <numerusform>%n change, as one step that you can undo.</numerusform>
            <numerusform>%n changes, as one step that you can undo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>And %n more.</numerusform>
            <numerusform>And %n more.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiltyard::weapons::FitPanel</name>
    <message numerus="yes">
        <source>Measuring %n clip(s)…</source>
        <translation>
            <numerusform>Measuring %n clip…</numerusform>
            <numerusform>Measuring %n clips…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiltyard::weapons::HumanoidCommands</name>
    <message numerus="yes">
        <source>Added %n attack(s), one for each strike.</source>
        <translation>
            <numerusform>Added %n attack, one for each strike.</numerusform>
            <numerusform>Added %n attacks, one for each strike.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiltyard::weapons::ModelImportDialog</name>
    <message numerus="yes">
        <source>%n clip(s) will not be used, as the character has one of the same name.</source>
        <translation>
            <numerusform>%n clip will not be used, as the character has one of the same name.</numerusform>
            <numerusform>%n clips will not be used, as the character has one of the same name.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiltyard::weapons::ModelImporter</name>
    <message numerus="yes">
        <source>Reading %n model(s)</source>
        <translation>
            <numerusform>Reading %n model</numerusform>
            <numerusform>Reading %n models</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new piece(s) in the kit. Drag one into the level.</source>
        <translation>
            <numerusform>%n new piece in the kit. Drag one into the level.</numerusform>
            <numerusform>%n new pieces in the kit. Drag one into the level.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiltyard::workspace::ProblemsPanel</name>
    <message numerus="yes">
        <source>%n more will be listed as these are fixed.</source>
        <translation>
            <numerusform>%n more will be listed as these are fixed.</numerusform>
            <numerusform>%n more will be listed as these are fixed.</numerusform>
        </translation>
    </message>
</context>
</TS>
