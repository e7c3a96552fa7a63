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
