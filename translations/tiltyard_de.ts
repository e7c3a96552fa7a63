<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>ActorKind</name>
    <message>
        <source>Fighter</source>
        <translation>Kämpfer</translation>
    </message>
    <message>
        <source>Dummy</source>
        <translation>Puppe</translation>
    </message>
    <message>
        <source>Flyer</source>
        <translation>Flieger</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>Requisite</translation>
    </message>
    <message>
        <source>Projectile</source>
        <translation>Geschoss</translation>
    </message>
    <message>
        <source>Pickup</source>
        <translation>Pickup</translation>
    </message>
    <message>
        <source>Emitter</source>
        <translation>Emitter</translation>
    </message>
    <message>
        <source>Launcher</source>
        <translation>Werfer</translation>
    </message>
</context>
<context>
    <name>AddCommands</name>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
</context>
<context>
    <name>ArrowText</name>
    <message>
        <source>automatic</source>
        <translation>automatisch</translation>
    </message>
    <message>
        <source>%1 + %2</source>
        <translation>%1 + %2</translation>
    </message>
    <message>
        <source>after a block</source>
        <translation>nach einem Block</translation>
    </message>
    <message>
        <source>after a parry</source>
        <translation>nach einer Parade</translation>
    </message>
    <message>
        <source>after a hit</source>
        <translation>nach einem Treffer</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 und %n weiterer</numerusform>
            <numerusform>%1 und %n weitere</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AttackCommands</name>
    <message>
        <source>Suggest Hold</source>
        <translation>Haltepunkt vorschlagen</translation>
    </message>
    <message>
        <source>Suggest Window</source>
        <translation>Fenster vorschlagen</translation>
    </message>
    <message>
        <source>Add table</source>
        <translation>Tabelle hinzufügen</translation>
    </message>
    <message>
        <source>New Table</source>
        <translation>Neue Tabelle</translation>
    </message>
    <message>
        <source>Starts an empty table, for every weapon that has none.</source>
        <translation>Beginnt eine leere Tabelle für jede Waffe, die keine hat.</translation>
    </message>
    <message>
        <source>Built-in Sword and Table</source>
        <translation>Eingebautes Schwert mit Tabelle</translation>
    </message>
    <message>
        <source>Adds the built-in sword with its attacks, guards and full table, for the mannequin.</source>
        <translation>Fügt das eingebaute Schwert mit Angriffen, Deckungen und voller Tabelle für die Gliederpuppe hinzu.</translation>
    </message>
    <message>
        <source>Give This Table to the Weapon</source>
        <translation>Diese Tabelle der Waffe geben</translation>
    </message>
    <message>
        <source>Makes the previewed weapon use this table.</source>
        <translation>Die erprobte Waffe wählt ihre Angriffe dann aus dieser Tabelle.</translation>
    </message>
    <message>
        <source>Give table to weapon</source>
        <translation>Tabelle der Waffe geben</translation>
    </message>
    <message>
        <source>Attack from Clip</source>
        <translation>Angriff aus Clip</translation>
    </message>
    <message>
        <source>Makes an attack of each selected clip, with its window found from the blade&apos;s motion.</source>
        <translation>Macht aus jedem gewählten Clip einen Angriff. Das Fenster ergibt sich aus der Bewegung der Klinge.</translation>
    </message>
    <message>
        <source>Guard from Clip</source>
        <translation>Deckung aus Clip</translation>
    </message>
    <message>
        <source>Makes a guard of each selected clip, held where the weapon comes to rest.</source>
        <translation>Macht aus jedem gewählten Clip eine Deckung, gehalten dort, wo die Waffe zur Ruhe kommt.</translation>
    </message>
    <message>
        <source>Mirrored Copy</source>
        <translation>Gespiegelte Kopie</translation>
    </message>
    <message>
        <source>Copies the attack or guard with left and right swapped.</source>
        <translation>Kopiert den Angriff oder die Deckung und vertauscht links und rechts.</translation>
    </message>
    <message>
        <source>Finds an attack&apos;s window, or a guard&apos;s hold, from the weapon&apos;s motion.</source>
        <translation>Findet das Fenster eines Angriffs oder den Haltepunkt einer Deckung aus der Bewegung der Waffe.</translation>
    </message>
    <message>
        <source>Put in Selected Cells</source>
        <translation>In gewählte Zellen setzen</translation>
    </message>
    <message>
        <source>Puts the selected attacks, guards or clips in the selected cells.</source>
        <translation>Setzt die gewählten Angriffe, Deckungen oder Clips in die gewählten Zellen.</translation>
    </message>
    <message>
        <source>Fill Empty Cells</source>
        <translation>Leere Zellen füllen</translation>
    </message>
    <message>
        <source>Inherit</source>
        <translation>Erben</translation>
    </message>
    <message>
        <source>Removes the selected cells&apos; own rules, so that they inherit from more general rules.</source>
        <translation>Entfernt die eigenen Regeln der gewählten Zellen, sodass offenere Regeln sie füllen.</translation>
    </message>
    <message>
        <source>Clear Cells</source>
        <translation>Zellen leeren</translation>
    </message>
    <message>
        <source>Makes the selected cells play nothing.</source>
        <translation>Die gewählten Zellen spielen dann nichts.</translation>
    </message>
    <message>
        <source>This character has no clips. Import a file with some.</source>
        <translation>Diese Figur hat keine Clips. Importieren Sie eine Datei mit Clips.</translation>
    </message>
    <message>
        <source>Add attack</source>
        <translation>Angriff hinzufügen</translation>
    </message>
    <message>
        <source>Add guard</source>
        <translation>Deckung hinzufügen</translation>
    </message>
    <message>
        <source>Suggest hold</source>
        <translation>Haltepunkt vorschlagen</translation>
    </message>
    <message>
        <source>The weapon does not move in this clip, so there is no strike to find.</source>
        <translation>Die Waffe bewegt sich in diesem Clip nicht, also gibt es keinen Schlag zu finden.</translation>
    </message>
    <message>
        <source>The window is already on the strike.</source>
        <translation>Das Fenster liegt bereits auf dem Schlag.</translation>
    </message>
    <message>
        <source>Suggest window</source>
        <translation>Fenster vorschlagen</translation>
    </message>
    <message>
        <source>Add mirrored copy</source>
        <translation>Gespiegelte Kopie hinzufügen</translation>
    </message>
    <message>
        <source>%1 mirrored</source>
        <translation>%1 gespiegelt</translation>
    </message>
    <message>
        <source>Cut into Attacks</source>
        <translation>In Angriffe zerlegen</translation>
    </message>
    <message>
        <source>Finds every strike in the selected clip, and makes a trimmed attack of each.</source>
        <translation>Findet jeden Schlag im gewählten Clip und macht aus jedem einen zugeschnittenen Angriff.</translation>
    </message>
    <message>
        <source>Cut clip into attacks</source>
        <translation>Clip in Angriffe zerlegen</translation>
    </message>
    <message numerus="yes">
        <source>Added %n attack(s), one for each strike.</source>
        <translation>
            <numerusform>%n Angriff hinzugefügt, einer je Schlag.</numerusform>
            <numerusform>%n Angriffe hinzugefügt, einer je Schlag.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Makes the selected attacks cost a meter, such as stamina, which is added if there is none.</source>
        <translation>Lässt die gewählten Angriffe eine Leiste kosten, etwa Ausdauer. Gibt es keine, wird sie angelegt.</translation>
    </message>
    <message>
        <source>Add cost</source>
        <translation>Kosten hinzufügen</translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>Entzug</translation>
    </message>
    <message>
        <source>Makes hits by the selected attacks drain the target&apos;s meter, such as poise.</source>
        <translation>Lässt Treffer der gewählten Angriffe eine Leiste des Ziels leeren, etwa Standfestigkeit.</translation>
    </message>
    <message>
        <source>Add drain</source>
        <translation>Entzug hinzufügen</translation>
    </message>
    <message>
        <source>Puts what is playing in every empty cell of this button.</source>
        <translation>Legt das Laufende in jede leere Zelle dieser Taste.</translation>
    </message>
    <message>
        <source>Show Diagonals</source>
        <translation>Diagonalen zeigen</translation>
    </message>
    <message>
        <source>Gives the grid a column for each diagonal of the stick.</source>
        <translation>Gibt dem Raster eine Spalte für jede Diagonale des Sticks.</translation>
    </message>
    <message numerus="yes">
        <source>Added %1 %2 to %n attack(s).</source>
        <translation>
            <numerusform>%1 %2 zu %n Angriff hinzugefügt.</numerusform>
            <numerusform>%1 %2 zu %n Angriffen hinzugefügt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AttacksWorkspace</name>
    <message>
        <source>Attacks</source>
        <translation>Angriffe</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>Move Graph</source>
        <translation>Move-Graph</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>Pose</translation>
    </message>
</context>
<context>
    <name>BalanceWorkspace</name>
    <message>
        <source>Balance</source>
        <translation>Balance</translation>
    </message>
    <message>
        <source>This figure has no single case to replay.</source>
        <translation>Dahinter steht kein einzelner Fall.</translation>
    </message>
    <message>
        <source>Set block distance</source>
        <translation>Blockabstand setzen</translation>
    </message>
    <message>
        <source>The block distance is now %1 cm.</source>
        <translation>Der Blockabstand beträgt jetzt %1 cm.</translation>
    </message>
    <message>
        <source>the project as it was at %1</source>
        <translation>das Projekt im Stand von %1</translation>
    </message>
    <message>
        <source>Run Report</source>
        <translation>Bericht erstellen</translation>
    </message>
    <message>
        <source>Resumes a cancelled report.</source>
        <translation>Setzt einen abgebrochenen Bericht fort.</translation>
    </message>
    <message>
        <source>Cancel Report</source>
        <translation>Bericht abbrechen</translation>
    </message>
    <message>
        <source>Stops the report. What has been simulated is kept for next time.</source>
        <translation>Hält den Bericht an. Was simuliert wurde, bleibt für das nächste Mal erhalten.</translation>
    </message>
    <message>
        <source>Keep a Baseline</source>
        <translation>Vergleichsstand merken</translation>
    </message>
    <message>
        <source>Remembers the project as it is, and marks every figure that later edits change.</source>
        <translation>Merkt sich das Projekt, wie es ist, und markiert jede Zahl, die spätere Änderungen verändern.</translation>
    </message>
    <message>
        <source>Compare with Another Version…</source>
        <translation>Mit anderer Version vergleichen…</translation>
    </message>
    <message>
        <source>Takes another project file as the baseline.</source>
        <translation>Nimmt eine andere Projektdatei als Vergleichsstand.</translation>
    </message>
    <message>
        <source>Use the Recommended Distance</source>
        <translation>Empfohlenen Abstand verwenden</translation>
    </message>
    <message>
        <source>Sets the block distance to the one with the fewest errors.</source>
        <translation>Setzt den Blockabstand auf den Wert, der am seltensten falsch liegt.</translation>
    </message>
    <message>
        <source>Save Report…</source>
        <translation>Bericht speichern…</translation>
    </message>
    <message>
        <source>Writes the report as a web page to share, or as CSV or JSON.</source>
        <translation>Schreibt den Bericht als Webseite zum Weitergeben oder als CSV oder JSON.</translation>
    </message>
</context>
<context>
    <name>Behaviour</name>
    <message>
        <source>Follow the script</source>
        <translation>Dem Skript folgen</translation>
    </message>
    <message>
        <source>Hold a guard</source>
        <translation>Deckung halten</translation>
    </message>
    <message>
        <source>Repeat an attack</source>
        <translation>Angriff wiederholen</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
</context>
<context>
    <name>Bindings</name>
    <message>
        <source>Forward</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Links drehen</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Rechts drehen</translation>
    </message>
    <message>
        <source>Jump, swim up</source>
        <translation>Springen, auftauchen</translation>
    </message>
    <message>
        <source>Dodge</source>
        <translation>Ausweichen</translation>
    </message>
    <message>
        <source>Crouch, dive</source>
        <translation>Ducken, tauchen</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Gehen</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Blocken</translation>
    </message>
    <message>
        <source>Next stance</source>
        <translation>Nächste Haltung</translation>
    </message>
    <message>
        <source>Next weapon</source>
        <translation>Nächste Waffe</translation>
    </message>
    <message>
        <source>Left click</source>
        <translation>Linksklick</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>Rechtsklick</translation>
    </message>
    <message>
        <source>Middle click</source>
        <translation>Mittelklick</translation>
    </message>
    <message>
        <source>Mouse button %1</source>
        <translation>Maustaste %1</translation>
    </message>
    <message>
        <source>Show or hide the keys</source>
        <translation>Tasten ein- oder ausblenden</translation>
    </message>
    <message>
        <source>Lock on</source>
        <translation>Ziel erfassen</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Keine Taste</translation>
    </message>
</context>
<context>
    <name>BlastTool</name>
    <message>
        <source>Click beside a flyer to set off a blast. The project is not changed. Esc goes back to selecting.</source>
        <translation>Klicken Sie neben einen Flieger, um eine Explosion auszulösen. Das Projekt bleibt unverändert. Esc führt zur Auswahl zurück.</translation>
    </message>
</context>
<context>
    <name>BoneLabels</name>
    <message>
        <source>Hips</source>
        <translation>Hüfte</translation>
    </message>
    <message>
        <source>Spine</source>
        <translation>Wirbelsäule</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>Brust</translation>
    </message>
    <message>
        <source>Upper chest</source>
        <translation>Obere Brust</translation>
    </message>
    <message>
        <source>Neck</source>
        <translation>Hals</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Kopf</translation>
    </message>
    <message>
        <source>Jaw</source>
        <translation>Kiefer</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>Auge</translation>
    </message>
    <message>
        <source>Upper leg</source>
        <translation>Oberschenkel</translation>
    </message>
    <message>
        <source>Lower leg</source>
        <translation>Unterschenkel</translation>
    </message>
    <message>
        <source>Foot</source>
        <translation>Fuß</translation>
    </message>
    <message>
        <source>Toes</source>
        <translation>Zehen</translation>
    </message>
    <message>
        <source>Shoulder</source>
        <translation>Schulter</translation>
    </message>
    <message>
        <source>Upper arm</source>
        <translation>Oberarm</translation>
    </message>
    <message>
        <source>Lower arm</source>
        <translation>Unterarm</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Hand</translation>
    </message>
    <message>
        <source>Thumb %1</source>
        <translation>Daumen %1</translation>
    </message>
    <message>
        <source>Index finger %1</source>
        <translation>Zeigefinger %1</translation>
    </message>
    <message>
        <source>Middle finger %1</source>
        <translation>Mittelfinger %1</translation>
    </message>
    <message>
        <source>Ring finger %1</source>
        <translation>Ringfinger %1</translation>
    </message>
    <message>
        <source>Little finger %1</source>
        <translation>Kleiner Finger %1</translation>
    </message>
    <message>
        <source>%1 (left)</source>
        <translation>%1 (links)</translation>
    </message>
    <message>
        <source>%1 (right)</source>
        <translation>%1 (rechts)</translation>
    </message>
    <message>
        <source>Guessed</source>
        <translation>Erkannt</translation>
    </message>
    <message>
        <source>Overridden</source>
        <translation>Korrigiert</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>Geräumt</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlt</translation>
    </message>
    <message>
        <source>No humanoid bones were found.</source>
        <translation>Es wurden keine humanoiden Knochen gefunden.</translation>
    </message>
    <message>
        <source>No joint for: %1.</source>
        <translation>Kein Gelenk für: %1.</translation>
    </message>
    <message>
        <source>Humanoid: %1 of %2 bones are mapped, with all the required ones.</source>
        <translation>Humanoid: %1 von %2 Knochen sind zugeordnet, darunter alle nötigen.</translation>
    </message>
</context>
<context>
    <name>BuildPanel</name>
    <message>
        <source>What the drawing tools make</source>
        <translation>Was die Zeichenwerkzeuge erzeugen</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Festkörper</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Volumes</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Actors</source>
        <translation>Akteure</translation>
    </message>
</context>
<context>
    <name>Bundle</name>
    <message>
        <source>The bundle is damaged or cut short. Export it again.</source>
        <translation>Das Bundle ist beschädigt oder unvollständig. Exportieren Sie es erneut.</translation>
    </message>
    <message>
        <source>This is not a Tiltyard bundle. Export the project as one.</source>
        <translation>Dies ist kein Tiltyard-Bundle. Exportieren Sie das Projekt als Bundle.</translation>
    </message>
    <message>
        <source>The bundle has version %1, and this runtime reads up to version %2.</source>
        <translation>Das Bundle hat Version %1, und diese Runtime liest bis Version %2.</translation>
    </message>
</context>
<context>
    <name>Candidates</name>
    <message>
        <source>Choose a Folder</source>
        <translation>Ordner wählen</translation>
    </message>
    <message>
        <source>Choose a Sound</source>
        <translation>Klang wählen</translation>
    </message>
    <message>
        <source>Sounds (%1)</source>
        <translation>Klänge (%1)</translation>
    </message>
    <message>
        <source>Choose a Model</source>
        <translation>Modell wählen</translation>
    </message>
    <message>
        <source>Models (%1)</source>
        <translation>Modelle (%1)</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Ein Name darf nicht leer sein.</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is taken.</source>
        <translation>Der Name „%1“ ist vergeben.</translation>
    </message>
</context>
<context>
    <name>Captions</name>
    <message>
        <source>Above %1, up to %2.</source>
        <translation>Über %1, bis %2.</translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>Von %1 bis %2.</translation>
    </message>
    <message>
        <source>Above %1.</source>
        <translation>Über %1.</translation>
    </message>
    <message>
        <source>At least %1.</source>
        <translation>Mindestens %1.</translation>
    </message>
    <message>
        <source>At most %1.</source>
        <translation>Höchstens %1.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Nicht gesetzt</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>Unit: %1.</source>
        <translation>Einheit: %1.</translation>
    </message>
    <message>
        <source>In the file: %1</source>
        <translation>In der Datei: %1</translation>
    </message>
    <message>
        <source>on hit</source>
        <translation>bei Treffer</translation>
    </message>
    <message>
        <source>on block</source>
        <translation>bei Block</translation>
    </message>
    <message>
        <source>on parry</source>
        <translation>bei Parade</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatisch</translation>
    </message>
</context>
<context>
    <name>Cause</name>
    <message>
        <source>Hit</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Pain</source>
        <translation>Schmerz</translation>
    </message>
    <message>
        <source>Blast</source>
        <translation>Explosion</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>Geräumt</translation>
    </message>
    <message>
        <source>Exploded</source>
        <translation>Explodiert</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>Abgelaufen</translation>
    </message>
</context>
<context>
    <name>CellEdits</name>
    <message>
        <source>Fill cells</source>
        <translation>Zellen füllen</translation>
    </message>
    <message>
        <source>Clear cells</source>
        <translation>Zellen leeren</translation>
    </message>
    <message>
        <source>Inherit cells</source>
        <translation>Zellen erben lassen</translation>
    </message>
    <message>
        <source>Fill empty cells</source>
        <translation>Leere Zellen füllen</translation>
    </message>
    <message>
        <source>Paste cells</source>
        <translation>Zellen einfügen</translation>
    </message>
</context>
<context>
    <name>Characters</name>
    <message>
        <source>&quot;%1&quot; is not a humanoid bone, so it has no effect. Use a name such as &quot;%2&quot;.</source>
        <translation>„%1“ ist kein humanoider Knochen und hat daher keine Wirkung. Verwenden Sie einen Namen wie „%2“.</translation>
    </message>
    <message>
        <source>The model has no joint &quot;%1&quot;, so %2 keeps its guess.</source>
        <translation>Das Modell hat kein Gelenk „%1“, daher behält %2 das erkannte Gelenk.</translation>
    </message>
    <message>
        <source>The joint &quot;%1&quot; cannot be both %2 and %3.</source>
        <translation>Das Gelenk „%1“ kann nicht zugleich %2 und %3 sein.</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>The clips of %1 cannot be fitted to %2, which has no joint for %3. Name them in its humanoid map.</source>
        <translation>Die Clips von %1 lassen sich nicht an %2 anpassen, da ein Gelenk für %3 fehlt. Nennen Sie es in der Humanoid-Zuordnung.</translation>
    </message>
    <message>
        <source>The clip &quot;%1&quot; moves none of the joints of %2. It cannot be fitted either, since %3 has no joint for %4.</source>
        <translation>Der Clip „%1“ bewegt kein Gelenk von %2. Er lässt sich auch nicht anpassen, da %3 kein Gelenk für %4 hat.</translation>
    </message>
    <message>
        <source>The clip &quot;%1&quot; moves none of the joints of %2. %3 is for another skeleton.</source>
        <translation>Der Clip „%1“ bewegt kein Gelenk von %2. %3 gehört zu einem anderen Skelett.</translation>
    </message>
    <message>
        <source>%1 has no clips, so it cannot walk or fight.</source>
        <translation>%1 hat keine Clips und kann daher weder gehen noch kämpfen.</translation>
    </message>
    <message>
        <source>Give it the built-in clips</source>
        <translation>Eingebaute Clips zuweisen</translation>
    </message>
    <message>
        <source>the off hand is %1 cm from the grip</source>
        <translation>die Nebenhand ist %1 cm vom Griff entfernt</translation>
    </message>
    <message>
        <source>a long blade goes %1 cm into the head or trunk</source>
        <translation>eine lange Klinge dringt %1 cm in Kopf oder Rumpf ein</translation>
    </message>
    <message>
        <source>a planted foot is %1 cm from the ground</source>
        <translation>ein Standfuß ist %1 cm vom Boden entfernt</translation>
    </message>
    <message>
        <source>a planted foot slides %1 cm</source>
        <translation>ein Standfuß rutscht %1 cm</translation>
    </message>
    <message>
        <source>The right socket of %1 does not point out of its fist, so in fitted clips the blade is %2 degrees off.</source>
        <translation>Der rechte Sockel von %1 zeigt nicht aus der Faust, daher weicht die Klinge in angepassten Clips um %2 Grad ab.</translation>
    </message>
    <message>
        <source>Put the socket in the fist</source>
        <translation>Sockel in die Faust setzen</translation>
    </message>
    <message>
        <source>The clip &quot;%1&quot; fits %2 poorly: %3.</source>
        <translation>Der Clip „%1“ passt schlecht zu %2: %3.</translation>
    </message>
</context>
<context>
    <name>Checks</name>
    <message>
        <source>Nothing in %1 is named &quot;%2&quot;. Did you mean &quot;%3&quot;?</source>
        <translation>Nichts in %1 heißt „%2“. Meinten Sie „%3“?</translation>
    </message>
    <message>
        <source>Use &quot;%1&quot;</source>
        <translation>„%1“ verwenden</translation>
    </message>
    <message>
        <source>Nothing in %1 is named &quot;%2&quot;. Add it, or choose another.</source>
        <translation>Nichts in %1 heißt „%2“. Fügen Sie es hinzu oder wählen Sie etwas anderes.</translation>
    </message>
    <message>
        <source>Clear the name</source>
        <translation>Namen leeren</translation>
    </message>
    <message>
        <source>Rename it to &quot;%1&quot;</source>
        <translation>In „%1“ umbenennen</translation>
    </message>
    <message>
        <source>Remove the key</source>
        <translation>Schlüssel entfernen</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is unknown. It is kept, but does nothing. The nearest is &quot;%2&quot;.</source>
        <translation>Der Schlüssel „%1“ ist unbekannt. Er bleibt erhalten, bewirkt aber nichts. Am ähnlichsten ist „%2“.</translation>
    </message>
    <message>
        <source>Give it a unique name</source>
        <translation>Eigenen Namen geben</translation>
    </message>
    <message>
        <source>The name is empty.</source>
        <translation>Der Name ist leer.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a duplicate name. Rename one of the two.</source>
        <translation>Der Name „%1“ kommt doppelt vor. Benennen Sie einen der beiden um.</translation>
    </message>
    <message>
        <source>A face needs at least three vertices.</source>
        <translation>Eine Fläche braucht mindestens drei Ecken.</translation>
    </message>
    <message>
        <source>There is no vertex %1. They count from 0, and the mesh has %2.</source>
        <translation>Es gibt keine Ecke %1. Gezählt wird ab 0, und das Netz hat %2.</translation>
    </message>
    <message>
        <source>The mesh is degenerate: no face has any area.</source>
        <translation>Das Netz ist entartet: Keine Fläche hat einen Inhalt.</translation>
    </message>
    <message>
        <source>Movers form a cycle: &quot;%1&quot; is attached to &quot;%2&quot;, which leads back to it.</source>
        <translation>Mover bilden einen Kreis: „%1“ fährt auf „%2“ und damit auf sich selbst.</translation>
    </message>
    <message>
        <source>Detach it from its mover</source>
        <translation>Vom Mover nehmen</translation>
    </message>
    <message>
        <source>%1 is out of range. It must be more than %2 and at most %3.</source>
        <translation>%1 liegt außerhalb des Bereichs. Der Wert muss über %2 und höchstens %3 sein.</translation>
    </message>
    <message>
        <source>%1 is out of range. It must be from %2 to %3.</source>
        <translation>%1 liegt außerhalb des Bereichs. Der Wert muss zwischen %2 und %3 liegen.</translation>
    </message>
    <message>
        <source>Bring it into range</source>
        <translation>In den Bereich bringen</translation>
    </message>
    <message>
        <source>An actor of the kind %1 does not use it.</source>
        <translation>Ein Akteur der Art %1 verwendet ihn nicht.</translation>
    </message>
    <message>
        <source>It stretches only a model or a mesh. Change the size of a box, sphere or cylinder in its shape.</source>
        <translation>Er streckt nur ein Modell oder Mesh. Ändern Sie die Größe von Quader, Kugel oder Zylinder in der Form.</translation>
    </message>
    <message>
        <source>Only a model has materials.</source>
        <translation>Nur ein Modell hat Materialien.</translation>
    </message>
    <message>
        <source>Only water makes splashes.</source>
        <translation>Nur Wasser spritzt.</translation>
    </message>
    <message>
        <source>With physics turned off, a volume only names a place.</source>
        <translation>Ohne Physik benennt ein Volumen nur einen Ort.</translation>
    </message>
    <message>
        <source>The behaviour %1 does not use it.</source>
        <translation>Das Verhalten %1 verwendet ihn nicht.</translation>
    </message>
    <message>
        <source>The item&apos;s other settings make it unused.</source>
        <translation>Durch die übrigen Einstellungen des Elements bleibt er ungenutzt.</translation>
    </message>
    <message>
        <source>The solid&apos;s own surface overrides it.</source>
        <translation>Die eigene Oberfläche des Festkörpers hat Vorrang.</translation>
    </message>
    <message>
        <source>The volume has no location name.</source>
        <translation>Das Volumen hat keinen Ortsnamen.</translation>
    </message>
    <message>
        <source>The volume has no current.</source>
        <translation>Das Volumen hat keine Strömung.</translation>
    </message>
    <message>
        <source>The weapon has no model file.</source>
        <translation>Die Waffe hat keine Modelldatei.</translation>
    </message>
    <message>
        <source>Without windows the whole clip strikes, with no wind-up and no recovery.</source>
        <translation>Ohne Fenster trifft der ganze Clip, ohne Ausholen und ohne Erholung.</translation>
    </message>
    <message>
        <source>With no blast damage and no blast speed there is no blast.</source>
        <translation>Ohne Explosionsschaden und Explosionstempo gibt es keine Explosion.</translation>
    </message>
    <message>
        <source>The weapon %1 takes both hands.</source>
        <translation>Die Waffe %1 braucht beide Hände.</translation>
    </message>
    <message>
        <source>A %1 event has no &quot;%2&quot;, so this expectation counts nothing.</source>
        <translation>Ein Ereignis %1 hat kein „%2“, daher zählt diese Erwartung nichts.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; does nothing here. %2</source>
        <translation>Der Schlüssel „%1“ bewirkt hier nichts. %2</translation>
    </message>
    <message>
        <source>It has no model file. Choose one.</source>
        <translation>Die Modelldatei fehlt. Wählen Sie eine.</translation>
    </message>
    <message>
        <source>A row of its clip files is blank. Choose a file, or remove the row.</source>
        <translation>Eine Zeile der Clip-Dateien ist leer. Wählen Sie eine Datei, oder entfernen Sie die Zeile.</translation>
    </message>
    <message>
        <source>Remove the blank rows</source>
        <translation>Leere Zeilen entfernen</translation>
    </message>
    <message>
        <source>A mover needs a key after time 0 to move.</source>
        <translation>Ein Mover braucht einen Keyframe nach der Zeit 0, um sich zu bewegen.</translation>
    </message>
</context>
<context>
    <name>ChoiceEditor</name>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Nicht gesetzt</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
</context>
<context>
    <name>ClipRole</name>
    <message>
        <source>Idle</source>
        <translation>Ruhe</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Gehen</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Laufen</translation>
    </message>
    <message>
        <source>Crouch</source>
        <translation>Ducken</translation>
    </message>
    <message>
        <source>Crouched walk</source>
        <translation>Geduckt gehen</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Springen</translation>
    </message>
    <message>
        <source>Fall</source>
        <translation>Fallen</translation>
    </message>
    <message>
        <source>Swim</source>
        <translation>Schwimmen</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Death</source>
        <translation>Tod</translation>
    </message>
</context>
<context>
    <name>ClipTracks</name>
    <message>
        <source>This character lacks the clip, or it has no length.</source>
        <translation>Dieser Figur fehlt der Clip, oder er hat keine Länge.</translation>
    </message>
    <message>
        <source>Choose a cell, an attack or a clip to see its timeline.</source>
        <translation>Wählen Sie eine Zelle, einen Angriff oder einen Clip, um die Zeitleiste zu sehen.</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Haltepunkt</translation>
    </message>
    <message>
        <source>None, so it never hits. Double-click to add one.</source>
        <translation>Keines, daher trifft er nie. Doppelklick fügt eines hinzu.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Double-click where the next swing may start.</source>
        <translation>Doppelklicken Sie dort, wo der nächste Hieb beginnen darf.</translation>
    </message>
    <message>
        <source>Next swing</source>
        <translation>Nächster Hieb</translation>
    </message>
    <message>
        <source>Up to %1 m/s</source>
        <translation>Bis zu %1 m/s</translation>
    </message>
    <message>
        <source>Up to %1 m/s (left hand dashed)</source>
        <translation>Bis zu %1 m/s (linke Hand gestrichelt)</translation>
    </message>
    <message>
        <source>Tip speed</source>
        <translation>Spitzentempo</translation>
    </message>
    <message>
        <source>Clip, %1 fps</source>
        <translation>Clip, %1 fps</translation>
    </message>
    <message>
        <source>Strike</source>
        <translation>Schlag</translation>
    </message>
    <message>
        <source>Invulnerable</source>
        <translation>Unverwundbar</translation>
    </message>
    <message>
        <source>Double-click where blades should pass.</source>
        <translation>Doppelklicken Sie dort, wo Klingen durchgehen sollen.</translation>
    </message>
    <message>
        <source>Parry</source>
        <translation>Parade</translation>
    </message>
    <message>
        <source>Double-click where a blow should be parried.</source>
        <translation>Doppelklicken Sie dort, wo ein Schlag pariert werden soll.</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Panzerung</translation>
    </message>
    <message>
        <source>Double-click where a hit should not stun.</source>
        <translation>Doppelklicken Sie dort, wo ein Treffer nicht betäuben soll.</translation>
    </message>
    <message>
        <source>Cues</source>
        <translation>Signale</translation>
    </message>
    <message>
        <source>Double-click to send the game an event.</source>
        <translation>Doppelklicken Sie, um dem Spiel ein Ereignis zu senden.</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Aufladen</translation>
    </message>
    <message>
        <source>Double-click where the clip waits while the button is held.</source>
        <translation>Doppelklicken Sie dort, wo der Clip bei gehaltener Taste wartet.</translation>
    </message>
    <message>
        <source>×%1 after %2 s</source>
        <translation>×%1 nach %2 s</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Übergänge</translation>
    </message>
    <message>
        <source>Double-click where another move may follow. Right-click to add other kinds.</source>
        <translation>Doppelklicken Sie dort, wo ein anderer Move folgen darf. Rechtsklick fügt andere Arten hinzu.</translation>
    </message>
    <message>
        <source>Corrections</source>
        <translation>Korrekturen</translation>
    </message>
    <message>
        <source>With Shape Swing, drag a hand or the tip to set a key at the playhead.</source>
        <translation>Ziehen Sie mit „Hieb formen“ eine Hand oder die Spitze, um am Abspielkopf einen Keyframe zu setzen.</translation>
    </message>
</context>
<context>
    <name>Clipboard</name>
    <message>
        <source>The clipboard&apos;s text cannot be pasted: %1</source>
        <translation>Der Text der Zwischenablage lässt sich nicht einfügen: %1</translation>
    </message>
    <message>
        <source>First select what to paste into (%1).</source>
        <translation>Wählen Sie zuerst, wohin eingefügt werden soll (%1).</translation>
    </message>
</context>
<context>
    <name>CombatHud</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: %2 health</source>
        <translation>%1: %2 Gesundheit</translation>
    </message>
    <message>
        <source>Charge: %1 × damage</source>
        <translation>Aufladung: %1 × Schaden</translation>
    </message>
</context>
<context>
    <name>Combo</name>
    <message>
        <source>%1 came first</source>
        <translation>%1 kam zuerst</translation>
    </message>
    <message>
        <source>%1 did not start</source>
        <translation>%1 begann nicht</translation>
    </message>
    <message>
        <source>the link to %1 was not taken</source>
        <translation>der Übergang zu %1 wurde nicht genommen</translation>
    </message>
</context>
<context>
    <name>Combos</name>
    <message>
        <source>%1 (charged)</source>
        <translation>%1 (aufgeladen)</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>%1 ×%2</source>
        <translation>%1 ×%2</translation>
    </message>
    <message>
        <source>%1 &gt; %2</source>
        <translation>%1 &gt; %2</translation>
    </message>
</context>
<context>
    <name>CornerTool</name>
    <message>
        <source>Add corner</source>
        <translation>Ecke hinzufügen</translation>
    </message>
    <message>
        <source>Move corner</source>
        <translation>Ecke verschieben</translation>
    </message>
    <message>
        <source>Remove corner</source>
        <translation>Ecke entfernen</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>A footprint needs three corners, and may not cross itself.</source>
        <translation>Ein Grundriss braucht drei Ecken und darf sich nicht selbst kreuzen.</translation>
    </message>
    <message>
        <source>Drag a corner, or the middle of a side to add one. Shift and a click removes one. Esc ends.</source>
        <translation>Ziehen Sie eine Ecke, oder die Mitte einer Seite für eine neue. Umschalt und ein Klick entfernt eine. Esc beendet.</translation>
    </message>
    <message>
        <source>Select one footprint in the outliner. Esc goes back to selecting.</source>
        <translation>Wählen Sie einen Grundriss in der Gliederung. Esc kehrt zum Auswählen zurück.</translation>
    </message>
</context>
<context>
    <name>Drag</name>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>× %1</source>
        <translation>× %1</translation>
    </message>
</context>
<context>
    <name>DrawTool</name>
    <message>
        <source>Draw volume</source>
        <translation>Volumen zeichnen</translation>
    </message>
    <message>
        <source>Draw solid</source>
        <translation>Festkörper zeichnen</translation>
    </message>
    <message>
        <source>%1 m deep</source>
        <translation>%1 m tief</translation>
    </message>
    <message>
        <source>%1 m high</source>
        <translation>%1 m hoch</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>%1 × %2 m</source>
        <translation>%1 × %2 m</translation>
    </message>
    <message>
        <source>Radius %1 m</source>
        <translation>Radius %1 m</translation>
    </message>
    <message>
        <source>Drag from corner to corner of the base, or click for a box of 2 m.</source>
        <translation>Ziehen Sie von Ecke zu Ecke der Grundfläche oder klicken Sie für einen Quader von 2 m.</translation>
    </message>
    <message>
        <source>Drag from the middle outwards, or click for a radius of 1 m.</source>
        <translation>Ziehen Sie von der Mitte nach außen oder klicken Sie für einen Radius von 1 m.</translation>
    </message>
    <message>
        <source>Click each corner. Click the first again or press Enter to close it. Backspace takes one back.</source>
        <translation>Klicken Sie jede Ecke an. Die erste Ecke oder Eingabe schließt den Umriss. Rücktaste nimmt eine zurück.</translation>
    </message>
    <message>
        <source>Move up or down to set the height, and click. Ctrl switches snapping. Esc cancels.</source>
        <translation>Bewegen Sie die Maus nach oben oder unten und klicken Sie, um die Höhe zu setzen. Strg schaltet das Einrasten um. Esc bricht ab.</translation>
    </message>
    <message>
        <source>A footprint lies flat. Click its corners in a view from above.</source>
        <translation>Ein Grundriss liegt flach. Klicken Sie seine Ecken in einer Ansicht von oben.</translation>
    </message>
    <message>
        <source>Drag from corner to corner for the width and the height.</source>
        <translation>Ziehen Sie von Ecke zu Ecke für Breite und Höhe.</translation>
    </message>
</context>
<context>
    <name>DropTool</name>
    <message>
        <source>ball</source>
        <translation>Ball</translation>
    </message>
    <message>
        <source>Click to drop a ball. It is gone when the preview starts again. Esc goes back to selecting.</source>
        <translation>Klicken Sie, um einen Ball fallen zu lassen. Er verschwindet, wenn die Vorschau neu beginnt. Esc führt zur Auswahl zurück.</translation>
    </message>
</context>
<context>
    <name>Easing</name>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Ease in</source>
        <translation>Sanfter Beginn</translation>
    </message>
    <message>
        <source>Ease out</source>
        <translation>Sanftes Ende</translation>
    </message>
    <message>
        <source>Ease in and out</source>
        <translation>Beides sanft</translation>
    </message>
</context>
<context>
    <name>EditCommands</name>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Rückgängig gemacht: %1</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>Wiederhergestellt: %1</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Rückgängig: %1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Wiederherstellen: %1</translation>
    </message>
    <message>
        <source>The clipboard holds nothing that can be pasted here.</source>
        <translation>Die Zwischenablage enthält nichts, was sich hier einfügen lässt.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copies the selection and all that it refers to, for this project or another.</source>
        <translation>Kopiert die Auswahl und alles, worauf sie verweist, für dieses oder ein anderes Projekt.</translation>
    </message>
    <message>
        <source>Pastes copied items, cells from a spreadsheet, or volumes from UnrealEd.</source>
        <translation>Fügt kopierte Elemente, Zellen einer Tabellenkalkulation oder Volumen aus UnrealEd ein.</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Everything that refers to the item follows.</source>
        <translation>Alles, was auf das Element verweist, zieht mit.</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Alles auswählen</translation>
    </message>
    <message>
        <source>Select None</source>
        <translation>Nichts auswählen</translation>
    </message>
    <message>
        <source>Select Whole Group</source>
        <translation>Ganze Gruppe auswählen</translation>
    </message>
    <message>
        <source>Find by Name</source>
        <translation>Nach Namen suchen</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppieren</translation>
    </message>
    <message>
        <source>group %1</source>
        <translation>Gruppe %1</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>Gruppe auflösen</translation>
    </message>
    <message>
        <source>Hide or Show</source>
        <translation>Aus- oder einblenden</translation>
    </message>
    <message>
        <source>What is hidden still takes part in the simulation.</source>
        <translation>Was ausgeblendet ist, nimmt weiter an der Simulation teil.</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Einblenden</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Alles einblenden</translation>
    </message>
    <message>
        <source>Lock or Unlock</source>
        <translation>Sperren oder entsperren</translation>
    </message>
    <message>
        <source>What is locked cannot be picked or moved in the viewport.</source>
        <translation>Was gesperrt ist, lässt sich in der Ansicht weder wählen noch bewegen.</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Entsperren</translation>
    </message>
    <message>
        <source>Puts the selected items in a new folder of the outliner.</source>
        <translation>Legt die gewählten Elemente in einen neuen Ordner der Gliederung.</translation>
    </message>
</context>
<context>
    <name>EffectDrawer</name>
    <message>
        <source>Blocked</source>
        <translation>Geblockt</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Arrived</source>
        <translation>Angekommen</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>Steckt fest</translation>
    </message>
    <message>
        <source>Circling</source>
        <translation>Kreist</translation>
    </message>
    <message>
        <source>Parried</source>
        <translation>Pariert</translation>
    </message>
    <message>
        <source>Evaded</source>
        <translation>Ausgewichen</translation>
    </message>
    <message>
        <source>Guard broken</source>
        <translation>Deckung gebrochen</translation>
    </message>
</context>
<context>
    <name>ElementRow</name>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>Move, duplicate or remove</source>
        <translation>Verschieben, duplizieren oder entfernen</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>Encodings</name>
    <message>
        <source>Western European</source>
        <translation>Westeuropäisch</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Mitteleuropäisch</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Baltisch</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Kyrillisch</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griechisch</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Türkisch</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hebräisch</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Arabisch</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>Thailändisch</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>Vietnamesisch</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japanisch</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Koreanisch</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Chinesisch (vereinfacht)</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Chinesisch (traditionell)</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>EventKind</name>
    <message>
        <source>Swing</source>
        <translation>Hieb</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Touch</source>
        <translation>Berührung</translation>
    </message>
    <message>
        <source>Swing end</source>
        <translation>Hiebende</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Footstep</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Splash</source>
        <translation>Spritzer</translation>
    </message>
    <message>
        <source>Pain</source>
        <translation>Schmerz</translation>
    </message>
    <message>
        <source>Death</source>
        <translation>Tod</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passieren</translation>
    </message>
    <message>
        <source>Arrive</source>
        <translation>Ankunft</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>Steckt fest</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>Kreisen</translation>
    </message>
    <message>
        <source>Detour</source>
        <translation>Umweg</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Blast</source>
        <translation>Explosion</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Parry</source>
        <translation>Parade</translation>
    </message>
    <message>
        <source>Evade</source>
        <translation>Ausgewichen</translation>
    </message>
    <message>
        <source>Guard break</source>
        <translation>Deckungsbruch</translation>
    </message>
    <message>
        <source>Cue</source>
        <translation>Signal</translation>
    </message>
</context>
<context>
    <name>Expectations</name>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>point (%1, %2, %3)</source>
        <translation>Punkt (%1; %2; %3)</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>no %1</source>
        <translation>kein %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 The swing of %2 ended at %3 s with the outcome %4.</source>
        <translation>%1 Der Hieb von %2 endete bei %3 s mit dem Ergebnis %4.</translation>
    </message>
    <message>
        <source>%1 The nearest other one, at %2 s, has %3.</source>
        <translation>%1 Das nächstliegende andere, bei %2 s, hat %3.</translation>
    </message>
    <message>
        <source>Expected %1, and got %2.</source>
        <translation>Erwartet: %1. Erhalten: %2.</translation>
    </message>
    <message>
        <source>Expected %1, but got %2.</source>
        <translation>Erwartet: %1. Erhalten aber: %2.</translation>
    </message>
    <message>
        <source>%1 The first one too many is at %2 s.</source>
        <translation>%1 Das erste überzählige liegt bei %2 s.</translation>
    </message>
    <message>
        <source>at least %1 %2</source>
        <translation>mindestens %1 %2</translation>
    </message>
    <message>
        <source>exactly %1 %2</source>
        <translation>genau %1 %2</translation>
    </message>
    <message>
        <source>at most %1 %2</source>
        <translation>höchstens %1 %2</translation>
    </message>
    <message>
        <source>%1 to %2 %3</source>
        <translation>%1 bis %2 %3</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>One file a list, for a spreadsheet. They can be imported again.</source>
        <translation>Eine Datei je Liste, für eine Tabellenkalkulation. Sie lassen sich wieder importieren.</translation>
    </message>
    <message>
        <source>A UT2004 class with the tables as its default properties.</source>
        <translation>Eine UT2004-Klasse mit den Tabellen als Standardeigenschaften.</translation>
    </message>
    <message>
        <source>Flyer types as actors for GZDoom with the KAI library.</source>
        <translation>Fliegertypen als Actors für GZDoom mit der KAI-Bibliothek.</translation>
    </message>
    <message>
        <source>The whole project as one file for the runtime library.</source>
        <translation>Das ganze Projekt als eine Datei für die Laufzeitbibliothek.</translation>
    </message>
    <message>
        <source>A bundle holds what the simulation needs: no textures, sounds or meshes to draw.</source>
        <translation>Ein Bundle enthält, was die Simulation braucht: keine Texturen, Klänge oder Netze zum Zeichnen.</translation>
    </message>
    <message>
        <source>Weapon &quot;%1&quot; has no model, so its file has only bones.</source>
        <translation>Die Waffe „%1“ hat kein Modell, daher enthält ihre Datei nur Knochen.</translation>
    </message>
    <message>
        <source>A model file cannot store a weapon&apos;s grip, traces or damage. Export the tables too.</source>
        <translation>Ein Modell hat keinen Platz für Griff, Spuren oder Schaden einer Waffe. Exportieren Sie auch die Tabellen.</translation>
    </message>
    <message>
        <source>These files are for Godot %1. The setting godotVersion chooses 3 or 4.</source>
        <translation>Diese Dateien sind für Godot %1. Die Einstellung godotVersion wählt 3 oder 4.</translation>
    </message>
    <message>
        <source>A PSK file holds at most %1 vertices and %2 materials. Use a simpler model.</source>
        <translation>Eine PSK-Datei fasst höchstens %1 Ecken und %2 Materialien. Verwenden Sie ein einfacheres Modell.</translation>
    </message>
    <message>
        <source>A PSK file names its materials, but holds no textures or normals.</source>
        <translation>Eine PSK-Datei nennt ihre Materialien, enthält aber keine Texturen oder Normalen.</translation>
    </message>
    <message>
        <source>Volume &quot;%1&quot; is round, and its brush has flat faces just inside it.</source>
        <translation>Das Volumen „%1“ ist rund, und sein Brush hat ebene Flächen knapp innerhalb davon.</translation>
    </message>
    <message>
        <source>Volume &quot;%1&quot; is exported where it was placed, without its mover.</source>
        <translation>Das Volumen „%1“ wird an seinem Platz exportiert, ohne seinen Mover.</translation>
    </message>
    <message>
        <source>In %1.csv, text that a spreadsheet would run as a formula has a leading apostrophe. Import %1.json for the exact text.</source>
        <translation>In %1.csv steht vor Text, den eine Tabellenkalkulation als Formel ausführen würde, ein Apostroph. Importieren Sie %1.json für den genauen Text.</translation>
    </message>
    <message>
        <source>Clip &quot;%1&quot; is not a valid Unreal name. Name its sequence %2.</source>
        <translation>Der Clip „%1“ ist kein Unreal-Name. Nennen Sie seine Sequenz %2.</translation>
    </message>
    <message>
        <source>Flyer &quot;%1&quot; thinks every %2 tics, and GZDoom counts whole ones.</source>
        <translation>Der Flieger „%1“ denkt alle %2 Tics, und GZDoom zählt nur ganze.</translation>
    </message>
    <message>
        <source>KAI flies by the classic rule. Try the flyers under it.</source>
        <translation>KAI fliegt nach der klassischen Regel. Erproben Sie die Flieger damit.</translation>
    </message>
    <message>
        <source>Volume &quot;%1&quot; is not closed, or is concave with over %2 triangles, so its area is its convex hull.</source>
        <translation>Das Volumen „%1“ ist nicht geschlossen oder konkav mit über %2 Dreiecken, daher ist seine Area die konvexe Hülle.</translation>
    </message>
    <message>
        <source>No character has the clip of attack &quot;%1&quot;, so its window, which is the whole clip, ends at %2 s.</source>
        <translation>Keine Figur hat den Clip des Angriffs „%1“, daher endet sein Fenster, das den ganzen Clip umfasst, bei %2 s.</translation>
    </message>
    <message>
        <source>Engines need distinct priorities, so volume &quot;%1&quot; has priority %2, not %3.</source>
        <translation>Eine Engine entscheidet keinen Gleichstand, daher hat das Volumen „%1“ die Priorität %2 statt %3.</translation>
    </message>
    <message>
        <source>The folder cannot be made or written to.</source>
        <translation>Der Ordner lässt sich nicht anlegen oder beschreiben.</translation>
    </message>
    <message>
        <source>The file cannot be replaced, so nothing was exported.</source>
        <translation>Die Datei lässt sich nicht ersetzen, daher wurde nichts exportiert.</translation>
    </message>
    <message>
        <source>The export &quot;%1&quot; was stopped by an error in %2</source>
        <translation>Der Export „%1“ wurde gestoppt durch einen Fehler in %2</translation>
    </message>
    <message>
        <source>The folder of the export &quot;%1&quot; starts at the project&apos;s. Save the project first, or choose a folder for the export.</source>
        <translation>Der Ordner des Exports „%1“ geht vom Projektordner aus. Speichern Sie zuerst das Projekt, oder wählen Sie einen Ordner für den Export.</translation>
    </message>
    <message>
        <source>These names are numbered, since each would be exported as another one is: %1. The numbers can change as items come and go, so rename them.</source>
        <translation>Diese Namen werden nummeriert, da jeder wie ein anderer exportiert würde: %1. Die Nummern können sich ändern, wenn Elemente hinzukommen oder wegfallen. Benennen Sie sie daher um.</translation>
    </message>
    <message>
        <source>A link makes this the same file as %1, so nothing was exported.</source>
        <translation>Durch eine Verknüpfung ist dies dieselbe Datei wie %1, daher wurde nichts exportiert.</translation>
    </message>
    <message>
        <source>Nothing was exported, since these files are read-only: %1. Check them out or make them writable.</source>
        <translation>Es wurde nichts exportiert, da diese Dateien schreibgeschützt sind: %1. Checken Sie sie aus, oder heben Sie den Schreibschutz auf.</translation>
    </message>
    <message>
        <source>Between two frames of &quot;%1&quot; in the PSA of &quot;%2&quot;, a socket is up to %3 mm off.</source>
        <translation>Zwischen zwei Frames von „%1“ in der PSA von „%2“ weicht ein Sockel um bis zu %3 mm ab.</translation>
    </message>
    <message>
        <source>Left out: the mesh of &quot;%1&quot;, since a PSK file holds at most %2 vertices and %3 materials.</source>
        <translation>Ausgelassen: das Mesh von „%1“, da eine PSK-Datei höchstens %2 Vertices und %3 Materialien fasst.</translation>
    </message>
    <message>
        <source>Character &quot;%1&quot; has %2 bones, which UnrealEd may refuse.</source>
        <translation>Die Figur „%1“ hat %2 Bones, was UnrealEd ablehnen kann.</translation>
    </message>
    <message>
        <source>Left out of the PSA of &quot;%1&quot;: the keys that scale bones.</source>
        <translation>In der PSA von „%1“ ausgelassen: die Keyframes, die Bones skalieren.</translation>
    </message>
    <message>
        <source>%1 could not be read, so no stale file was removed.</source>
        <translation>%1 ließ sich nicht lesen, daher wurde keine veraltete Datei entfernt.</translation>
    </message>
    <message>
        <source>%1 is no longer exported. It was kept, since it was changed or is read-only.</source>
        <translation>%1 wird nicht mehr exportiert. Die Datei bleibt, da sie geändert wurde oder schreibgeschützt ist.</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Left out, as this format does not hold them: %1.</source>
        <translation>Ausgelassen, da dieses Format es nicht fasst: %1.</translation>
    </message>
    <message>
        <source>Weapons with their bones, characters with every move as an animation, and the level.</source>
        <translation>Waffen mit ihren Bones, Figuren mit jedem Move als Animation, und das Level.</translation>
    </message>
    <message>
        <source>An area acts on any overlap, and not on character bodies. Ask the volumes&apos; winner_at() at a body&apos;s centre, and apply that volume&apos;s values.</source>
        <translation>Eine Area wirkt bei jeder Überlappung, und nicht auf Character Bodies. Fragen Sie winner_at() der Volumen nach der Mitte eines Körpers, und wenden Sie die Werte dieses Volumens an.</translation>
    </message>
    <message>
        <source>Typed tables, the level as a scene, and each character as a scene that plays its moves.</source>
        <translation>Typisierte Tabellen, das Level als Szene und jede Figur als Szene, die ihre Moves abspielt.</translation>
    </message>
    <message>
        <source>Left out: the models and animations that the rows name. Export those as glTF.</source>
        <translation>Ausgelassen: die Modelle und Animationen, die die Zeilen nennen. Exportieren Sie diese als glTF.</translation>
    </message>
    <message>
        <source>Characters, weapons, resolved tables, flyer types and the level, with a JSON Schema.</source>
        <translation>Figuren, Waffen, aufgelöste Tabellen, Fliegertypen und das Level, mit einem JSON-Schema.</translation>
    </message>
    <message>
        <source>Weapons and characters as skeletal meshes for UnrealEd, with every move as a sequence.</source>
        <translation>Waffen und Figuren als Skeletal Meshes für UnrealEd, mit jedem Move als Sequenz.</translation>
    </message>
    <message>
        <source>Solid &quot;%1&quot; is left out, since a blocking volume needs a closed shape.</source>
        <translation>Der Festkörper „%1“ wird ausgelassen, da ein Blocking Volume eine geschlossene Form braucht.</translation>
    </message>
    <message>
        <source>In UnrealEd, use File &gt; Import into the open map. Do not paste: that moves everything by 32 units on each axis.</source>
        <translation>Verwenden Sie in UnrealEd File &gt; Import in die offene Map. Fügen Sie nicht ein: Das verschiebt alles um 32 Einheiten auf jeder Achse.</translation>
    </message>
    <message>
        <source>Volume &quot;%1&quot; cannot be a %2 as it is now, so it is a %3.</source>
        <translation>Das Volumen „%1“ kann so, wie es jetzt ist, kein %2 sein und wird daher ein %3.</translation>
    </message>
    <message>
        <source>Visible solids, fluid surfaces and sounds are left out, and so is the default volume, of which a map has its own. Ours has a gravity of %1.</source>
        <translation>Sichtbare Festkörper, Fluidflächen und Klänge werden ausgelassen, ebenso das Standardvolumen, von dem eine Map ihr eigenes hat. Unseres hat eine Schwerkraft von %1.</translation>
    </message>
    <message>
        <source>The volumes with their priorities, to import into UnrealEd.</source>
        <translation>Die Volumen mit ihren Prioritäten, zum Import in UnrealEd.</translation>
    </message>
    <message>
        <source>Unreal refuses a JSON table with no rows, so these have only a CSV file: %1.</source>
        <translation>Unreal lehnt eine JSON-Tabelle ohne Zeilen ab, daher haben diese nur eine CSV-Datei: %1.</translation>
    </message>
    <message>
        <source>Data tables for Unreal Engine 4 and 5, with their C++ headers, and the volumes as actors.</source>
        <translation>Datentabellen für Unreal Engine 4 und 5, mit ihren C++-Headern, und die Volumen als Actors.</translation>
    </message>
    <message>
        <source>Left out: the models and animations that the rows name. Export those as PSK and PSA.</source>
        <translation>Ausgelassen: die Modelle und Animationen, die die Zeilen nennen. Exportieren Sie diese als PSK und PSA.</translation>
    </message>
    <message>
        <source>To KAI a limit of 0 is no limit, so flyer &quot;%1&quot; has %2 for: %3.</source>
        <translation>Für KAI ist eine Grenze von 0 keine Grenze, daher hat der Flieger „%1“ den Wert %2 für: %3.</translation>
    </message>
    <message>
        <source>Left out: a flyer&apos;s model, arrival distance and thrust shrink. Its states must call TiltyardFlyTowards once a think.</source>
        <translation>Ausgelassen: Modell, Ankunftsabstand und Schubminderung eines Fliegers. Seine States müssen TiltyardFlyTowards einmal je Denkschritt aufrufen.</translation>
    </message>
    <message>
        <source>Volume &quot;%1&quot; follows its mover only in level.tscn.</source>
        <translation>Das Volumen „%1“ folgt seinem Mover nur in level.tscn.</translation>
    </message>
    <message>
        <source>Left out of the scenarios: expectations, blasts, and the steps of scripts other than goals and patrols.</source>
        <translation>In den Szenarien ausgelassen: Erwartungen, Explosionen und die Schritte von Skripten außer Zielen und Patrouillen.</translation>
    </message>
    <message>
        <source>The model of &quot;%1&quot; was not loaded, so its file is empty.</source>
        <translation>Das Modell von „%1“ wurde nicht geladen, daher ist seine Datei leer.</translation>
    </message>
    <message>
        <source>its own animations</source>
        <translation>seine eigenen Animationen</translation>
    </message>
    <message>
        <source>Left out of the model of &quot;%1&quot;: %2.</source>
        <translation>Im Modell von „%1“ ausgelassen: %2.</translation>
    </message>
    <message>
        <source>Left out of the animations of &quot;%1&quot;, which lacks their clips: %2.</source>
        <translation>In den Animationen von „%1“ ausgelassen, da ihre Clips fehlen: %2.</translation>
    </message>
    <message>
        <source>Left out of the animations, for the game to apply: a stance&apos;s rate, cross-fades, a charge&apos;s wait, hit-stop and auto-aim.</source>
        <translation>In den Animationen ausgelassen und vom Spiel anzuwenden: das Tempo einer Haltung, Überblendungen, das Warten beim Aufladen, Hit-Stop und automatisches Zielen.</translation>
    </message>
    <message>
        <source>An Unreal volume has no gravity, current, ground friction or location name. Those are in the Volumes table, for the game to apply.</source>
        <translation>Ein Unreal-Volume hat weder Schwerkraft noch Strömung, Bodenreibung oder Ortsnamen. Diese stehen in der Tabelle Volumes, und das Spiel wendet sie an.</translation>
    </message>
    <message>
        <source>Linking the runtime library, giving it input and stepping it.</source>
        <translation>Die Runtime-Bibliothek einbinden, ihr Eingaben geben und sie schrittweise ausführen.</translation>
    </message>
    <message>
        <source>Drawing the bodies, with the models of the glTF export, and playing sounds and effects for its events.</source>
        <translation>Die Körper mit den Modellen des glTF-Exports zeichnen, und Klänge und Effekte zu ihren Ereignissen abspielen.</translation>
    </message>
    <message>
        <source>Input, and choosing a move from the cells, rules and links.</source>
        <translation>Die Eingabe, und die Wahl eines Moves aus Zellen, Regeln und Links.</translation>
    </message>
    <message>
        <source>Playing each animation at its stance&apos;s rate, and opening its windows, links and cues.</source>
        <translation>Jede Animation im Tempo ihrer Haltung abspielen, und ihre Fenster, Links und Cues öffnen.</translation>
    </message>
    <message>
        <source>Sweeping a weapon&apos;s traces while a window is open, then blocks, damage, stuns and meters.</source>
        <translation>Die Spuren einer Waffe bei offenem Fenster prüfen, dann Blocks, Schaden, Betäubung und Leisten.</translation>
    </message>
    <message>
        <source>Spawning actors, following routes, and flyers&apos; steering.</source>
        <translation>Akteure erzeugen, Routen folgen und Flieger steuern.</translation>
    </message>
    <message>
        <source>Attaching each weapon at its grip, which the tables give.</source>
        <translation>Jede Waffe an ihrem Griff befestigen, den die Tabellen angeben.</translation>
    </message>
    <message>
        <source>Collision for the solids, and objects for the empty nodes of the level.</source>
        <translation>Kollision für die Festkörper, und Objekte für die leeren Knoten des Levels.</translation>
    </message>
    <message>
        <source>Movement from the character&apos;s locomotion values, with root motion and the winning volume&apos;s physics.</source>
        <translation>Bewegung aus den Fortbewegungswerten der Figur, mit Root Motion und der Physik des geltenden Volumens.</translation>
    </message>
    <message>
        <source>Blending locomotion and the upper body, pausing for a charge or hit-stop, and auto-aim.</source>
        <translation>Fortbewegung und Oberkörper überblenden, Pausen für Aufladen und Hit-Stop, und automatisches Zielen.</translation>
    </message>
    <message>
        <source>Loading the file and the models, and building the level.</source>
        <translation>Die Datei und die Modelle laden, und das Level aufbauen.</translation>
    </message>
    <message>
        <source>Movement, with the winning volume&apos;s physics.</source>
        <translation>Bewegung, mit der Physik des geltenden Volumens.</translation>
    </message>
    <message>
        <source>Importing the meshes and sequences, and giving them their textures.</source>
        <translation>Die Meshes und Sequenzen importieren, und ihnen ihre Texturen geben.</translation>
    </message>
    <message>
        <source>The map&apos;s geometry, player starts and paths.</source>
        <translation>Geometrie, Spielerstarts und Pfade der Map.</translation>
    </message>
    <message>
        <source>A character class from its row: capsule, movement values, hurt zones and an animation blueprint.</source>
        <translation>Eine Figurenklasse aus ihrer Zeile: Kapsel, Bewegungswerte, Trefferzonen und ein Animation Blueprint.</translation>
    </message>
    <message>
        <source>A volume&apos;s gravity, current, ground friction and location name.</source>
        <translation>Schwerkraft, Strömung, Bodenreibung und Ortsname eines Volumens.</translation>
    </message>
    <message>
        <source>A pawn and a weapon class that read the tables.</source>
        <translation>Eine Pawn- und eine Waffenklasse, die die Tabellen lesen.</translation>
    </message>
    <message>
        <source>The contact damage of flyer &quot;%1&quot; is its DamageFunction, as the whole number %2. Start the attack, with its interval and knockback, in its states.</source>
        <translation>Der Kontaktschaden des Fliegers „%1“ ist seine DamageFunction, als ganze Zahl %2. Starten Sie den Angriff, mit Intervall und Rückstoß, in seinen States.</translation>
    </message>
    <message>
        <source>Sprites or a model, and states that call TiltyardFlyTowards once a think.</source>
        <translation>Sprites oder ein Modell, und States, die TiltyardFlyTowards einmal je Denkschritt aufrufen.</translation>
    </message>
    <message>
        <source>Choosing the goal, and noticing arrival.</source>
        <translation>Das Ziel wählen und die Ankunft erkennen.</translation>
    </message>
    <message>
        <source>Attacks, pain and death.</source>
        <translation>Angriffe, Schmerz und Tod.</translation>
    </message>
    <message>
        <source>the texture &quot;%1&quot;, which is no PNG, JPEG, WebP or KTX 2 image and could not be converted</source>
        <translation>die Textur „%1“, die kein PNG-, JPEG-, WebP- oder KTX-2-Bild ist und sich nicht umwandeln ließ</translation>
    </message>
    <message>
        <source>Left out: the models of flyer types.</source>
        <translation>Ausgelassen: die Modelle der Fliegertypen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is left out.</source>
        <translation>„%1“ wird ausgelassen.</translation>
    </message>
    <message>
        <source>%1 The export leaves out %2.</source>
        <translation>%1 Der Export lässt %2 aus.</translation>
    </message>
</context>
<context>
    <name>ExportFormat</name>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>Unreal Engine 4 and 5</source>
        <translation>Unreal Engine 4 und 5</translation>
    </message>
    <message>
        <source>UnrealScript</source>
        <translation>UnrealScript</translation>
    </message>
    <message>
        <source>Godot</source>
        <translation>Godot</translation>
    </message>
    <message>
        <source>glTF</source>
        <translation>glTF</translation>
    </message>
    <message>
        <source>T3D</source>
        <translation>T3D</translation>
    </message>
    <message>
        <source>ZScript</source>
        <translation>ZScript</translation>
    </message>
    <message>
        <source>Runtime bundle</source>
        <translation>Laufzeit-Bundle</translation>
    </message>
    <message>
        <source>PSK and PSA</source>
        <translation>PSK und PSA</translation>
    </message>
</context>
<context>
    <name>ExportRunner</name>
    <message numerus="yes">
        <source>Exported %n file(s) to %1.</source>
        <translation>
            <numerusform>%n Datei nach %1 exportiert.</numerusform>
            <numerusform>%n Dateien nach %1 exportiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export läuft</translation>
    </message>
    <message numerus="yes">
        <source>Removed %n stale file(s).</source>
        <translation>
            <numerusform>%n veraltete Datei entfernt.</numerusform>
            <numerusform>%n veraltete Dateien entfernt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n item(s) because of errors.</source>
        <translation>
            <numerusform>%n Element wegen Fehlern ausgelassen.</numerusform>
            <numerusform>%n Elemente wegen Fehlern ausgelassen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>A movement by name.</source>
        <translation>Eine Bewegung nach Namen.</translation>
    </message>
    <message>
        <source>Stick</source>
        <translation>Stick</translation>
    </message>
    <message>
        <source>How far right and how far forward, each from -1 to 1.</source>
        <translation>Wie weit nach rechts und wie weit nach vorn, jeweils von -1 bis 1.</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>A fixed place.</source>
        <translation>Ein fester Ort.</translation>
    </message>
    <message>
        <source>Actor</source>
        <translation>Akteur</translation>
    </message>
    <message>
        <source>Another actor, wherever it goes.</source>
        <translation>Ein anderer Akteur, wohin er auch geht.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>When the step takes effect.</source>
        <translation>Wann der Schritt wirkt.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>The movement that is held.</source>
        <translation>Die gehaltene Bewegung.</translation>
    </message>
    <message>
        <source>Held until changed</source>
        <translation>Gehalten bis zur Änderung</translation>
    </message>
    <message>
        <source>Rise</source>
        <translation>Steigen</translation>
    </message>
    <message>
        <source>Swims up at 1 and down at -1.</source>
        <translation>Schwimmt bei 1 nach oben und bei -1 nach unten.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Holds the guard up, or lowers it.</source>
        <translation>Hält die Deckung oben oder senkt sie.</translation>
    </message>
    <message>
        <source>Crouch</source>
        <translation>Ducken</translation>
    </message>
    <message>
        <source>Crouches, or stands up.</source>
        <translation>Duckt sich oder steht auf.</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Gehen</translation>
    </message>
    <message>
        <source>Walks slowly and silently, or runs.</source>
        <translation>Geht langsam und lautlos oder läuft.</translation>
    </message>
    <message>
        <source>Stance</source>
        <translation>Haltung</translation>
    </message>
    <message>
        <source>Changes to this stance.</source>
        <translation>Wechselt in diese Haltung.</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Waffe</translation>
    </message>
    <message>
        <source>Changes to this weapon.</source>
        <translation>Wechselt zu dieser Waffe.</translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation>Gierwinkel</translation>
    </message>
    <message>
        <source>Turns to face this way.</source>
        <translation>Dreht sich in diese Richtung.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Patrol</source>
        <translation>Patrouille</translation>
    </message>
    <message>
        <source>Flee</source>
        <translation>Fliehen</translation>
    </message>
    <message>
        <source>What a flyer flies away from.</source>
        <translation>Wovor ein Flieger davonfliegt.</translation>
    </message>
    <message>
        <source>Wander</source>
        <translation>Umherstreifen</translation>
    </message>
    <message>
        <source>A flyer roams between random points, or stops doing so.</source>
        <translation>Ein Flieger streift zwischen zufälligen Punkten umher oder hört damit auf.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Presses the attack button.</source>
        <translation>Drückt die Angriffstaste.</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Einmal</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Springen</translation>
    </message>
    <message>
        <source>Presses the jump button.</source>
        <translation>Drückt die Sprungtaste.</translation>
    </message>
    <message>
        <source>Dodge</source>
        <translation>Ausweichen</translation>
    </message>
    <message>
        <source>Dodges in this direction.</source>
        <translation>Weicht in diese Richtung aus.</translation>
    </message>
    <message>
        <source>Impulse</source>
        <translation>Impuls</translation>
    </message>
    <message>
        <source>Is added to the velocity.</source>
        <translation>Wird zur Geschwindigkeit addiert.</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>Teleport</translation>
    </message>
    <message>
        <source>Puts the actor&apos;s lowest point here.</source>
        <translation>Setzt den tiefsten Punkt des Akteurs hierher.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>The kind of actor.</source>
        <translation>Was für ein Ding es ist.</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Figur</translation>
    </message>
    <message>
        <source>Its model and size. A fighter without one is the mannequin.</source>
        <translation>Sein Modell und seine Größe. Ein Kämpfer ohne Figur ist die Gliederpuppe.</translation>
    </message>
    <message>
        <source>What it holds in its right hand. This weapon&apos;s table chooses its attacks.</source>
        <translation>Was er in der rechten Hand hält. Die Tabelle dieser Waffe wählt seine Angriffe.</translation>
    </message>
    <message>
        <source>Off hand</source>
        <translation>Nebenhand</translation>
    </message>
    <message>
        <source>What it holds in its left hand.</source>
        <translation>Was er in der linken Hand hält.</translation>
    </message>
    <message>
        <source>The stance that it starts in. Left out, medium or else the first.</source>
        <translation>Die Haltung, in der er beginnt. Ohne Angabe „medium“, sonst die erste.</translation>
    </message>
    <message>
        <source>Flyer type</source>
        <translation>Fliegertyp</translation>
    </message>
    <message>
        <source>Its size and how it flies.</source>
        <translation>Seine Größe und wie er fliegt.</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>Blades pass through their own team unless friendly fire is on. With no team it has no allies.</source>
        <translation>Klingen gehen durch das eigene Team hindurch, außer bei Eigenbeschuss. Ohne Team hat er keine Verbündeten.</translation>
    </message>
    <message>
        <source>Player start</source>
        <translation>Spielerstart</translation>
    </message>
    <message>
        <source>The fighter that you control in a playtest.</source>
        <translation>Der Kämpfer, den Sie im Spieltest steuern.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Where its lowest point starts.</source>
        <translation>Wo sein tiefster Punkt beginnt.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Which way it faces: +Z at 0 and +X at 90.</source>
        <translation>Wohin er blickt: +Z bei 0 und +X bei 90.</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Its velocity at the start. A launcher gives this to its projectiles.</source>
        <translation>Seine Geschwindigkeit zu Beginn. Ein Werfer gibt sie seinen Geschossen.</translation>
    </message>
    <message>
        <source>Appears at</source>
        <translation>Erscheint bei</translation>
    </message>
    <message>
        <source>When it enters the world.</source>
        <translation>Wann er die Welt betritt.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>The radius of its capsule. Left out, its character&apos;s or type&apos;s.</source>
        <translation>Der Radius seiner Kapsel. Ohne Angabe der seiner Figur oder seines Typs.</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Körper</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>The total height of its capsule. Left out, its character&apos;s or type&apos;s.</source>
        <translation>Die Gesamthöhe seiner Kapsel. Ohne Angabe die seiner Figur oder seines Typs.</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Gesundheit</translation>
    </message>
    <message>
        <source>It dies when it has taken this much damage.</source>
        <translation>Er stirbt, wenn er so viel Schaden erlitten hat.</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>A heavier body makes a bigger splash.</source>
        <translation>Ein schwererer Körper spritzt stärker.</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Abprall</translation>
    </message>
    <message>
        <source>The share of its speed that it keeps when it strikes a solid.</source>
        <translation>Der Anteil seines Tempos, den er beim Aufprall auf einen Festkörper behält.</translation>
    </message>
    <message>
        <source>Buoyancy</source>
        <translation>Auftrieb</translation>
    </message>
    <message>
        <source>The share of gravity that water cancels. Above 1 it floats.</source>
        <translation>Der Anteil der Schwerkraft, den Wasser aufhebt. Über 1 schwimmt er.</translation>
    </message>
    <message>
        <source>Destroyed by pain</source>
        <translation>Durch Schmerz zerstört</translation>
    </message>
    <message>
        <source>A volume that does damage removes it.</source>
        <translation>Ein Volumen, das Schaden verursacht, entfernt ihn.</translation>
    </message>
    <message>
        <source>On touch</source>
        <translation>Bei Berührung</translation>
    </message>
    <message>
        <source>What it does when a weapon touches it.</source>
        <translation>Was es tut, wenn eine Klinge es berührt.</translation>
    </message>
    <message>
        <source>Projectile</source>
        <translation>Geschoss</translation>
    </message>
    <message>
        <source>Blast damage</source>
        <translation>Explosionsschaden</translation>
    </message>
    <message>
        <source>The damage at the middle of its explosion.</source>
        <translation>Der Schaden in der Mitte seiner Explosion.</translation>
    </message>
    <message>
        <source>Blast radius</source>
        <translation>Explosionsradius</translation>
    </message>
    <message>
        <source>How far its explosion reaches.</source>
        <translation>Wie weit seine Explosion reicht.</translation>
    </message>
    <message>
        <source>Blast speed</source>
        <translation>Explosionsstoß</translation>
    </message>
    <message>
        <source>The push at the middle of its explosion.</source>
        <translation>Der Stoß in der Mitte seiner Explosion.</translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation>Verhalten</translation>
    </message>
    <message>
        <source>What it does besides its script.</source>
        <translation>Was er neben seinem Skript tut.</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Intervall</translation>
    </message>
    <message>
        <source>The time between repeated attacks, or between a launcher&apos;s shots.</source>
        <translation>Die Zeit zwischen wiederholten Angriffen oder den Schüssen eines Werfers.</translation>
    </message>
    <message>
        <source>Reaction time</source>
        <translation>Reaktionszeit</translation>
    </message>
    <message>
        <source>How long a bot takes to notice what its opponent does.</source>
        <translation>Wie lange ein Bot braucht, um zu bemerken, was sein Gegner tut.</translation>
    </message>
    <message>
        <source>Aggression</source>
        <translation>Angriffslust</translation>
    </message>
    <message>
        <source>At 0 a bot only guards, and at 1 it attacks whenever it can.</source>
        <translation>Bei 0 deckt sich ein Bot nur, bei 1 greift er an, wann immer er kann.</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Skript</translation>
    </message>
    <message>
        <source>Its inputs, each at its own time.</source>
        <translation>Seine Eingaben, jede zu ihrer Zeit.</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Multiplies the speed of every attack in this stance.</source>
        <translation>Multipliziert das Tempo jedes Angriffs in dieser Haltung.</translation>
    </message>
    <message>
        <source>Damage scale</source>
        <translation>Schadensfaktor</translation>
    </message>
    <message>
        <source>Multiplies the damage of every attack in this stance.</source>
        <translation>Multipliziert den Schaden jedes Angriffs in dieser Haltung.</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Hand</translation>
    </message>
    <message>
        <source>Whose weapon strikes in this window.</source>
        <translation>Wessen Waffe in diesem Fenster trifft.</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Clip</translation>
    </message>
    <message>
        <source>Multiplies the clip&apos;s speed, together with the stance&apos;s rate.</source>
        <translation>Multipliziert das Tempo des Clips, zusammen mit dem Tempo der Haltung.</translation>
    </message>
    <message>
        <source>Windows</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Multiplies the weapon&apos;s damage.</source>
        <translation>Multipliziert den Schaden der Waffe.</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>Re-hit interval</source>
        <translation>Trefferabstand</translation>
    </message>
    <message>
        <source>The time before one target can be hit again. At 0 it is hit once a window.</source>
        <translation>Die Zeit, bis ein Ziel erneut getroffen werden kann. Bei 0 einmal je Fenster.</translation>
    </message>
    <message>
        <source>Knockback</source>
        <translation>Rückstoß</translation>
    </message>
    <message>
        <source>The speed at which a hit pushes its target away.</source>
        <translation>Das Tempo, mit dem ein Treffer sein Ziel wegstößt.</translation>
    </message>
    <message>
        <source>Hit stun</source>
        <translation>Trefferstarre</translation>
    </message>
    <message>
        <source>How long a hit stuns its target.</source>
        <translation>Wie lange ein getroffenes Ziel nichts beginnen kann.</translation>
    </message>
    <message>
        <source>Block stun</source>
        <translation>Blockstarre</translation>
    </message>
    <message>
        <source>How long a defender who blocks it is stunned.</source>
        <translation>Wie lange ein Verteidiger, der ihn blockt, nichts beginnen kann.</translation>
    </message>
    <message>
        <source>Recoil</source>
        <translation>Rückprall</translation>
    </message>
    <message>
        <source>How long the attacker is stunned after being blocked or hitting a wall.</source>
        <translation>Wie lange der Angreifer nach einem Block oder einer Wand nichts beginnen kann.</translation>
    </message>
    <message>
        <source>Floor stops it</source>
        <translation>Boden stoppt</translation>
    </message>
    <message>
        <source>Level ground ends the swing as a wall does.</source>
        <translation>Ebener Boden beendet den Hieb wie eine Wand.</translation>
    </message>
    <message>
        <source>Move scale</source>
        <translation>Lauffaktor</translation>
    </message>
    <message>
        <source>Multiplies the attacker&apos;s speed during the swing.</source>
        <translation>Multipliziert das Tempo des Angreifers während des Hiebs.</translation>
    </message>
    <message>
        <source>Turn rate</source>
        <translation>Drehrate</translation>
    </message>
    <message>
        <source>How fast the attacker can turn during the swing. Left out, there is no limit.</source>
        <translation>Wie schnell sich der Angreifer während des Hiebs drehen kann. Ohne Angabe unbegrenzt.</translation>
    </message>
    <message>
        <source>Cancel from</source>
        <translation>Abbruch ab</translation>
    </message>
    <message>
        <source>The clip time from which the next swing may start. Left out, the clip plays to its end.</source>
        <translation>Die Clipzeit, ab der der nächste Hieb beginnen darf. Ohne Angabe läuft der Clip bis zum Ende.</translation>
    </message>
    <message>
        <source>Root motion</source>
        <translation>Root Motion</translation>
    </message>
    <message>
        <source>Whether the clip&apos;s root motion moves the body or only the mesh.</source>
        <translation>Was mit der Fortbewegung geschieht, die in den Clip animiert ist.</translation>
    </message>
    <message>
        <source>Blend in</source>
        <translation>Einblenden</translation>
    </message>
    <message>
        <source>Playback</source>
        <translation>Wiedergabe</translation>
    </message>
    <message>
        <source>Blend out</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>The cross-fade back after the swing.</source>
        <translation>Die Überblendung zurück nach dem Hieb.</translation>
    </message>
    <message>
        <source>Trim start</source>
        <translation>Schnittanfang</translation>
    </message>
    <message>
        <source>The clip time at which the used part begins.</source>
        <translation>Die Clipzeit, bei der der genutzte Teil beginnt.</translation>
    </message>
    <message>
        <source>Trim end</source>
        <translation>Schnittende</translation>
    </message>
    <message>
        <source>The clip time at which the used part ends. Left out, the clip&apos;s end.</source>
        <translation>Die Clipzeit, bei der der genutzte Teil endet. Ohne Angabe das Ende des Clips.</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Swaps left and right.</source>
        <translation>Vertauscht links und rechts.</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Rückwärts</translation>
    </message>
    <message>
        <source>Plays the clip backwards.</source>
        <translation>Spielt den Clip rückwärts.</translation>
    </message>
    <message>
        <source>Wind-up rate</source>
        <translation>Ausholtempo</translation>
    </message>
    <message>
        <source>Multiplies the speed before the first window.</source>
        <translation>Multipliziert das Tempo vor dem ersten Fenster.</translation>
    </message>
    <message>
        <source>Strike rate</source>
        <translation>Schlagtempo</translation>
    </message>
    <message>
        <source>Multiplies the speed from the first window to the last.</source>
        <translation>Multipliziert das Tempo vom ersten bis zum letzten Fenster.</translation>
    </message>
    <message>
        <source>Recovery rate</source>
        <translation>Erholungstempo</translation>
    </message>
    <message>
        <source>Multiplies the speed after the last window.</source>
        <translation>Multipliziert das Tempo nach dem letzten Fenster.</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>Deckung</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Haltepunkt</translation>
    </message>
    <message>
        <source>The clip time whose pose is held while the block button is down.</source>
        <translation>Die Clipzeit, deren Pose gehalten wird, solange die Blocktaste gedrückt ist.</translation>
    </message>
    <message>
        <source>Attack rule</source>
        <translation>Angriffsregel</translation>
    </message>
    <message>
        <source>The stance that the rule is for. Left out, every stance.</source>
        <translation>Die Haltung, für die die Regel gilt. Ohne Angabe jede Haltung.</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>Physik</translation>
    </message>
    <message>
        <source>The movement mode that the rule is for: ground, crouch, air or swim. Left out, every mode.</source>
        <translation>Der Zustand des Körpers, für den die Regel gilt. Ohne Angabe jeder Zustand.</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>The held movement that the rule is for. Left out, every movement.</source>
        <translation>Die gehaltene Bewegung, für die die Regel gilt. Ohne Angabe jede Bewegung.</translation>
    </message>
    <message>
        <source>What its cells play. With none, they are empty.</source>
        <translation>Was ihre Zellen spielen. Ohne Angabe sind sie leer.</translation>
    </message>
    <message>
        <source>Guard rule</source>
        <translation>Deckungsregel</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Attack rules</source>
        <translation>Angriffsregeln</translation>
    </message>
    <message>
        <source>Guard rules</source>
        <translation>Deckungsregeln</translation>
    </message>
    <message>
        <source>Locomotion</source>
        <translation>Fortbewegung</translation>
    </message>
    <message>
        <source>Run speed</source>
        <translation>Lauftempo</translation>
    </message>
    <message>
        <source>The top speed on the ground.</source>
        <translation>Das Höchsttempo am Boden.</translation>
    </message>
    <message>
        <source>Walk scale</source>
        <translation>Gehfaktor</translation>
    </message>
    <message>
        <source>The share of the run speed that is left when walking or crouching.</source>
        <translation>Der Anteil des Lauftempos, der beim Gehen oder Ducken bleibt.</translation>
    </message>
    <message>
        <source>Swim speed</source>
        <translation>Schwimmtempo</translation>
    </message>
    <message>
        <source>The top speed in water.</source>
        <translation>Das Höchsttempo im Wasser.</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>How quickly it gets up to speed.</source>
        <translation>Wie schnell er auf Tempo kommt.</translation>
    </message>
    <message>
        <source>Air control</source>
        <translation>Luftsteuerung</translation>
    </message>
    <message>
        <source>The share of the acceleration that is left in the air.</source>
        <translation>Der Anteil der Beschleunigung, der in der Luft bleibt.</translation>
    </message>
    <message>
        <source>Jump speed</source>
        <translation>Sprungtempo</translation>
    </message>
    <message>
        <source>The upward speed at the start of a jump.</source>
        <translation>Das Tempo nach oben zu Beginn eines Sprungs.</translation>
    </message>
    <message>
        <source>Dodge speed</source>
        <translation>Ausweichtempo</translation>
    </message>
    <message>
        <source>The horizontal speed at the start of a dodge.</source>
        <translation>Das waagerechte Tempo zu Beginn des Ausweichens.</translation>
    </message>
    <message>
        <source>Dodge lift</source>
        <translation>Ausweichhub</translation>
    </message>
    <message>
        <source>The upward speed at the start of a dodge.</source>
        <translation>Das Tempo nach oben zu Beginn des Ausweichens.</translation>
    </message>
    <message>
        <source>Step height</source>
        <translation>Stufenhöhe</translation>
    </message>
    <message>
        <source>The highest ledge that it walks up without jumping.</source>
        <translation>Die höchste Kante, die er ohne Sprung hinaufgeht.</translation>
    </message>
    <message>
        <source>Steepest slope</source>
        <translation>Steilster Hang</translation>
    </message>
    <message>
        <source>On steeper ground it slides.</source>
        <translation>Auf steilerem Boden rutscht er.</translation>
    </message>
    <message>
        <source>Crouch height</source>
        <translation>Duckhöhe</translation>
    </message>
    <message>
        <source>The share of its height that is left when crouching.</source>
        <translation>Der Anteil seiner Höhe, der beim Ducken bleibt.</translation>
    </message>
    <message>
        <source>The share of gravity that water cancels. Above 1 it rises.</source>
        <translation>Der Anteil der Schwerkraft, den Wasser aufhebt. Über 1 steigt er auf.</translation>
    </message>
    <message>
        <source>Socket</source>
        <translation>Sockel</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>Gelenk</translation>
    </message>
    <message>
        <source>The joint that a weapon in this hand follows.</source>
        <translation>Das Gelenk, dem eine Waffe in dieser Hand folgt.</translation>
    </message>
    <message>
        <source>Moves the weapon along the joint&apos;s axes.</source>
        <translation>Verschiebt die Waffe entlang der Achsen des Gelenks.</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>Turns the weapon on the joint.</source>
        <translation>Dreht die Waffe am Gelenk.</translation>
    </message>
    <message>
        <source>Sockets</source>
        <translation>Sockel</translation>
    </message>
    <message>
        <source>Right hand</source>
        <translation>Rechte Hand</translation>
    </message>
    <message>
        <source>Where the main weapon attaches.</source>
        <translation>Wo die Hauptwaffe hängt.</translation>
    </message>
    <message>
        <source>Left hand</source>
        <translation>Linke Hand</translation>
    </message>
    <message>
        <source>Where the off-hand weapon or shield attaches.</source>
        <translation>Wo die Zweitwaffe oder der Schild hängt.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>A role such as idle or run, or a clip name that attacks and guards use.</source>
        <translation>Eine Rolle wie idle oder run oder ein Clipname, den Angriffe und Deckungen verwenden.</translation>
    </message>
    <message>
        <source>This character&apos;s own clip for it.</source>
        <translation>Der eigene Clip dieser Figur dafür.</translation>
    </message>
    <message>
        <source>Hurt zone</source>
        <translation>Trefferzone</translation>
    </message>
    <message>
        <source>The joint that the zone follows.</source>
        <translation>Das Gelenk, dem die Zone folgt.</translation>
    </message>
    <message>
        <source>One end of the capsule, along the joint&apos;s axes.</source>
        <translation>Ein Ende der Kapsel, entlang der Achsen des Gelenks.</translation>
    </message>
    <message>
        <source>The other end of the capsule, along the joint&apos;s axes.</source>
        <translation>Das andere Ende der Kapsel, entlang der Achsen des Gelenks.</translation>
    </message>
    <message>
        <source>The capsule&apos;s thickness from its axis.</source>
        <translation>Die Dicke der Kapsel, von ihrer Achse aus.</translation>
    </message>
    <message>
        <source>Multiplies the damage of a hit here.</source>
        <translation>Multipliziert den Schaden eines Treffers an dieser Stelle.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>The model file with its skeleton and clips.</source>
        <translation>Die Modelldatei mit Skelett und Clips.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>Multiplies the model&apos;s size.</source>
        <translation>Multipliziert die Größe des Modells.</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Blickrichtung</translation>
    </message>
    <message>
        <source>Turns the model about the vertical axis, so that it looks along +Z.</source>
        <translation>Dreht das Modell um die Hochachse, sodass es entlang +Z blickt.</translation>
    </message>
    <message>
        <source>The radius of the capsule that collides and is hit.</source>
        <translation>Der Radius der Kapsel, die kollidiert und getroffen wird.</translation>
    </message>
    <message>
        <source>The total height of that capsule.</source>
        <translation>Die Gesamthöhe dieser Kapsel.</translation>
    </message>
    <message>
        <source>Where weapons attach.</source>
        <translation>Wo Waffen hängen.</translation>
    </message>
    <message>
        <source>Hurt zones</source>
        <translation>Trefferzonen</translation>
    </message>
    <message>
        <source>Capsules on joints that take hits in place of the body&apos;s capsule.</source>
        <translation>Kapseln an Gelenken, die Treffer anstelle der Körperkapsel nehmen.</translation>
    </message>
    <message>
        <source>Its own speeds. Left out, the project&apos;s.</source>
        <translation>Ihre eigenen Geschwindigkeiten. Ohne Angabe die des Projekts.</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <source>Its own clips for roles, and for the clip names in attacks and guards.</source>
        <translation>Ihre eigenen Clips für Rollen und für die Clipnamen in Angriffen und Deckungen.</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Clip files</source>
        <translation>Clipdateien</translation>
    </message>
    <message>
        <source>Upper body</source>
        <translation>Oberkörper</translation>
    </message>
    <message>
        <source>The joint above which a swing plays while the legs go on walking. Left out, the whole body swings.</source>
        <translation>Das Gelenk, oberhalb dessen ein Hieb spielt, während die Beine weitergehen. Ohne Angabe schlägt der ganze Körper.</translation>
    </message>
    <message>
        <source>The name used by other items, events and exports. It must be unique in its list.</source>
        <translation>So nennen es andere Elemente, die Ereignisse und die Exporte. In einer Liste gleicht kein Name dem anderen.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>A comment for you and your team. It has no effect.</source>
        <translation>Ihre eigenen Worte. Sie bewirken nichts.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>In the editor</source>
        <translation>Im Editor</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Ausgeblendet</translation>
    </message>
    <message>
        <source>Not drawn in the editor. It still takes part in the simulation.</source>
        <translation>Wird im Editor nicht gezeichnet, nimmt aber weiter an der Simulation teil.</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Cannot be picked or moved in the viewport.</source>
        <translation>Lässt sich in der Ansicht weder wählen noch bewegen.</translation>
    </message>
    <message>
        <source>The radius of its capsule.</source>
        <translation>Der Radius seiner Kapsel.</translation>
    </message>
    <message>
        <source>The total height of its capsule.</source>
        <translation>Die Gesamthöhe seiner Kapsel.</translation>
    </message>
    <message>
        <source>Speed limit</source>
        <translation>Tempolimit</translation>
    </message>
    <message>
        <source>The top speed under its own thrust.</source>
        <translation>Das Tempo, das sein eigener Schub nie überschreitet.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>How much speed its thrust adds.</source>
        <translation>Wie viel Tempo sein Schub hinzufügt.</translation>
    </message>
    <message>
        <source>Deceleration</source>
        <translation>Verzögerung</translation>
    </message>
    <message>
        <source>How much speed its brakes take away.</source>
        <translation>Wie viel Tempo seine Bremsen wegnehmen.</translation>
    </message>
    <message>
        <source>Wrong-direction braking</source>
        <translation>Richtungsbremse</translation>
    </message>
    <message>
        <source>How hard it brakes when it is not flying at its target. 0 turns this off.</source>
        <translation>Wie stark er bremst, wenn er nicht auf sein Ziel zufliegt. 0 schaltet dies ab.</translation>
    </message>
    <message>
        <source>Thrust shrink</source>
        <translation>Schubminderung</translation>
    </message>
    <message>
        <source>Thrust is multiplied by this until the speed is within the limit.</source>
        <translation>Der Schub wird hiermit multipliziert, bis das Tempo im Limit liegt.</translation>
    </message>
    <message>
        <source>Think interval</source>
        <translation>Denkintervall</translation>
    </message>
    <message>
        <source>The time between two decisions.</source>
        <translation>Die Zeit zwischen zwei Entscheidungen.</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>Lenkung</translation>
    </message>
    <message>
        <source>How fast its heading can change.</source>
        <translation>Wie schnell sich sein Kurs ändern kann.</translation>
    </message>
    <message>
        <source>Pitch limit</source>
        <translation>Neigungsgrenze</translation>
    </message>
    <message>
        <source>The steepest climb or dive of its thrust.</source>
        <translation>Der steilste Steig- oder Sturzwinkel seines Schubs.</translation>
    </message>
    <message>
        <source>Arrive distance</source>
        <translation>Ankunftsabstand</translation>
    </message>
    <message>
        <source>It has arrived once its centre passes this near the goal.</source>
        <translation>Er ist angekommen, sobald seine Mitte dem Ziel so nahe kommt.</translation>
    </message>
    <message>
        <source>Detour factor</source>
        <translation>Umwegfaktor</translation>
    </message>
    <message>
        <source>Multiplies how long it keeps to a detour.</source>
        <translation>Multipliziert, wie lange er einem Umweg folgt.</translation>
    </message>
    <message>
        <source>Its model file. Left out, the built-in flyer.</source>
        <translation>Seine Modelldatei. Ohne Angabe der eingebaute Flieger.</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>A material of the model.</source>
        <translation>Ein Material des Modells.</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Oberfläche</translation>
    </message>
    <message>
        <source>What footsteps and blades find where that material is.</source>
        <translation>Was Schritte und Klingen dort vorfinden, wo dieses Material ist.</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Festkörper</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>A box, sphere, cylinder, model file or mesh.</source>
        <translation>Ein Quader, eine Kugel, ein Zylinder, eine Modelldatei oder ein Netz.</translation>
    </message>
    <message>
        <source>Where its centre is.</source>
        <translation>Wo seine Mitte liegt.</translation>
    </message>
    <message>
        <source>Turns about Z, then X, then Y.</source>
        <translation>Dreht um Z, dann X, dann Y.</translation>
    </message>
    <message>
        <source>Stretches a model or mesh along its own axes.</source>
        <translation>Streckt ein Modell oder Netz entlang seiner eigenen Achsen.</translation>
    </message>
    <message>
        <source>Mover</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>The mover that it is attached to.</source>
        <translation>Die Keyframe-Bahn, die es trägt.</translation>
    </message>
    <message>
        <source>Chooses the sound of footsteps and the effect of a blade. Left out, the material&apos;s surface counts.</source>
        <translation>Bestimmt den Klang von Schritten und den Effekt einer Klinge. Ohne Angabe zählt die Oberfläche des Materials.</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>Materialien</translation>
    </message>
    <message>
        <source>A surface for each material of a model.</source>
        <translation>Eine Oberfläche für jedes Material eines Modells.</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>Drehpunkt</translation>
    </message>
    <message>
        <source>The point that the keys&apos; rotations turn about.</source>
        <translation>Der Punkt, um den die Keyframes drehen.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Keyframes</translation>
    </message>
    <message>
        <source>Where it is at each time. Between keys it moves in a straight line.</source>
        <translation>Wo er zu jeder Zeit ist. Zwischen Keyframes bewegt er sich geradlinig.</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>What it does after the last key.</source>
        <translation>Was er nach dem letzten Keyframe tut.</translation>
    </message>
    <message>
        <source>Ease</source>
        <translation>Sanft</translation>
    </message>
    <message>
        <source>Slows into and out of each key.</source>
        <translation>Bremst vor jedem Keyframe ab und fährt danach sanft an.</translation>
    </message>
    <message>
        <source>Another mover that carries this one.</source>
        <translation>Ein anderer Mover, der diesen trägt.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Keyframe</translation>
    </message>
    <message>
        <source>When the mover is here.</source>
        <translation>Wann der Mover hier ist.</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>How far it is from where it was placed.</source>
        <translation>Wie weit er von seinem Platz entfernt ist.</translation>
    </message>
    <message>
        <source>How far it has turned about its pivot.</source>
        <translation>Wie weit er sich um seinen Drehpunkt gedreht hat.</translation>
    </message>
    <message>
        <source>Fluid surface</source>
        <translation>Fluidfläche</translation>
    </message>
    <message>
        <source>Turns it about the vertical axis.</source>
        <translation>Dreht sie um die Hochachse.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Its full width and depth. Feet that touch it make wet steps.</source>
        <translation>Ihre volle Breite und Tiefe. Füße, die sie berühren, machen nasse Schritte.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Tick rate</source>
        <translation>Tickrate</translation>
    </message>
    <message>
        <source>How many times a second the world steps.</source>
        <translation>Wie oft die Welt je Sekunde fortschreitet.</translation>
    </message>
    <message>
        <source>Splash rule</source>
        <translation>Spritzregel</translation>
    </message>
    <message>
        <source>Which volumes cause footsteps, splashes and pain: the winner, or all that a body touches.</source>
        <translation>Welche Volumen Schritte, Spritzer und Schmerz auslösen: der Gewinner oder alle, die ein Körper berührt.</translation>
    </message>
    <message>
        <source>Flight rule</source>
        <translation>Flugregel</translation>
    </message>
    <message>
        <source>Melee rule</source>
        <translation>Nahkampfregel</translation>
    </message>
    <message>
        <source>Whether blades are swept through time, or tested once a tick as the original does.</source>
        <translation>Ob Klingen lückenlos durch die Zeit geführt oder wie im Original einmal je Tick geprüft werden.</translation>
    </message>
    <message>
        <source>Block distance</source>
        <translation>Blockabstand</translation>
    </message>
    <message>
        <source>Two weapons that come this near each other block.</source>
        <translation>Zwei Waffen, die sich so nahe kommen, blocken.</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Nahkampf</translation>
    </message>
    <message>
        <source>Idle weapons block</source>
        <translation>Ruhende Waffen blocken</translation>
    </message>
    <message>
        <source>Turned off, a weapon blocks only in a guard or an open window.</source>
        <translation>Ausgeschaltet blockt eine Waffe nur in einer Deckung oder einem offenen Fenster.</translation>
    </message>
    <message>
        <source>Friendly fire</source>
        <translation>Eigenbeschuss</translation>
    </message>
    <message>
        <source>Blades strike their own team too.</source>
        <translation>Klingen treffen auch das eigene Team.</translation>
    </message>
    <message>
        <source>Input buffer</source>
        <translation>Eingabepuffer</translation>
    </message>
    <message>
        <source>Unreal 2 units per metre</source>
        <translation>Unreal-2-Einheiten je Meter</translation>
    </message>
    <message>
        <source>Scales T3D, PSK and UnrealScript files, and the speed in a splash&apos;s size.</source>
        <translation>Skaliert T3D-, PSK- und UnrealScript-Dateien und das Tempo in der Größe eines Spritzers.</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>Engines</translation>
    </message>
    <message>
        <source>Doom units per metre</source>
        <translation>Doom-Einheiten je Meter</translation>
    </message>
    <message>
        <source>Scales the ZScript export.</source>
        <translation>Skaliert den ZScript-Export.</translation>
    </message>
    <message>
        <source>Godot version</source>
        <translation>Godot-Version</translation>
    </message>
    <message>
        <source>The major version that the Godot export is written for.</source>
        <translation>Die Hauptversion, für die der Godot-Export geschrieben wird.</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Klänge</translation>
    </message>
    <message>
        <source>Footstep</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>A sound file for dry steps. Left out, one is made for each surface.</source>
        <translation>Eine Klangdatei für trockene Schritte. Ohne Angabe wird für jede Oberfläche ein Klang erzeugt.</translation>
    </message>
    <message>
        <source>Wet footstep</source>
        <translation>Nasser Schritt</translation>
    </message>
    <message>
        <source>A sound file for one of the two wet steps.</source>
        <translation>Eine Klangdatei für einen der beiden nassen Schritte.</translation>
    </message>
    <message>
        <source>Other wet footstep</source>
        <translation>Anderer nasser Schritt</translation>
    </message>
    <message>
        <source>A sound file for the other wet step.</source>
        <translation>Eine Klangdatei für den anderen nassen Schritt.</translation>
    </message>
    <message>
        <source>Splash</source>
        <translation>Spritzer</translation>
    </message>
    <message>
        <source>A sound file for splashes.</source>
        <translation>Eine Klangdatei für Spritzer.</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>A sound file for a blade on a body.</source>
        <translation>Eine Klangdatei für eine Klinge auf einem Körper.</translation>
    </message>
    <message>
        <source>A sound file for a blade on a blade.</source>
        <translation>Eine Klangdatei für eine Klinge auf einer Klinge.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>A sound file for a blade on a wall.</source>
        <translation>Eine Klangdatei für eine Klinge auf einer Wand.</translation>
    </message>
    <message>
        <source>Export target</source>
        <translation>Exportziel</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>What kind of files it writes.</source>
        <translation>Welche Art von Dateien es schreibt.</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Where it writes them, relative to the project.</source>
        <translation>Wohin es sie schreibt, relativ zum Projekt.</translation>
    </message>
    <message>
        <source>On every save</source>
        <translation>Bei jedem Speichern</translation>
    </message>
    <message>
        <source>Runs whenever the project is saved.</source>
        <translation>Läuft, wann immer das Projekt gespeichert wird.</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>The rules that the simulation follows.</source>
        <translation>Die Regeln, denen die Simulation folgt.</translation>
    </message>
    <message>
        <source>Default volume</source>
        <translation>Standardvolumen</translation>
    </message>
    <message>
        <source>The physics outside every volume.</source>
        <translation>Die Physik außerhalb aller Volumen.</translation>
    </message>
    <message>
        <source>How fighters move, unless their character overrides it.</source>
        <translation>Wie sich Kämpfer fortbewegen, sofern ihre Figur nichts anderes sagt.</translation>
    </message>
    <message>
        <source>Your own sound files, in place of the built-in ones.</source>
        <translation>Ihre eigenen Klangdateien anstelle der eingebauten.</translation>
    </message>
    <message>
        <source>Movers</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Keyframed paths that move solids and volumes.</source>
        <translation>Keyframe-Bahnen, die Festkörper und Volumen tragen.</translation>
    </message>
    <message>
        <source>Solids</source>
        <translation>Festkörper</translation>
    </message>
    <message>
        <source>What bodies and blades collide with.</source>
        <translation>Womit Körper und Klingen kollidieren.</translation>
    </message>
    <message>
        <source>Volumes</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Regions with their own physics or name.</source>
        <translation>Bereiche mit eigener Physik oder eigenem Namen.</translation>
    </message>
    <message>
        <source>Fluid surfaces</source>
        <translation>Fluidflächen</translation>
    </message>
    <message>
        <source>Flat, rippling patches that wet the feet.</source>
        <translation>Flache, wellige Flächen, die die Füße nass machen.</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Figuren</translation>
    </message>
    <message>
        <source>Skeletal models for fighters.</source>
        <translation>Animierte Modelle, die Kämpfer tragen.</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Waffen</translation>
    </message>
    <message>
        <source>Models with bones and traces.</source>
        <translation>Modelle mit Knochen und Spuren.</translation>
    </message>
    <message>
        <source>Stances</source>
        <translation>Haltungen</translation>
    </message>
    <message>
        <source>Ways of fighting, each with its speed and damage. Left out: light, medium and strong.</source>
        <translation>Kampfweisen, jede mit ihrem Tempo und Schaden. Ohne Angabe: light, medium und strong.</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Angriffe</translation>
    </message>
    <message>
        <source>Clips with the windows in which they strike.</source>
        <translation>Clips mit den Fenstern, in denen sie treffen.</translation>
    </message>
    <message>
        <source>Guards</source>
        <translation>Deckungen</translation>
    </message>
    <message>
        <source>Clips that put the weapon in the way.</source>
        <translation>Clips, die die Waffe in den Weg stellen.</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Which attack or guard each stance and movement plays.</source>
        <translation>Welchen Angriff oder welche Deckung jede Haltung und Bewegung spielt.</translation>
    </message>
    <message>
        <source>Flyer types</source>
        <translation>Fliegertypen</translation>
    </message>
    <message>
        <source>How flyers steer.</source>
        <translation>Wie Flieger lenken.</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Szenarien</translation>
    </message>
    <message>
        <source>Actors with scripts, to play and to test.</source>
        <translation>Akteure mit Skripten, zum Spielen und Testen.</translation>
    </message>
    <message>
        <source>Export targets</source>
        <translation>Exportziele</translation>
    </message>
    <message>
        <source>Exports that can be run again.</source>
        <translation>Exporte, die sich erneut ausführen lassen.</translation>
    </message>
    <message>
        <source>Blast</source>
        <translation>Explosion</translation>
    </message>
    <message>
        <source>When it goes off.</source>
        <translation>Wann sie losgeht.</translation>
    </message>
    <message>
        <source>Where its middle is.</source>
        <translation>Wo ihre Mitte liegt.</translation>
    </message>
    <message>
        <source>How far it reaches. Its effect fades to nothing there.</source>
        <translation>Wie weit sie reicht. Dort klingt ihre Wirkung auf null ab.</translation>
    </message>
    <message>
        <source>The push at its middle.</source>
        <translation>Der Stoß in ihrer Mitte.</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>The damage at its middle.</source>
        <translation>Der Schaden in ihrer Mitte.</translation>
    </message>
    <message>
        <source>Expectation</source>
        <translation>Erwartung</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>The kind of event that is counted.</source>
        <translation>Die Art von Ereignis, die gezählt wird.</translation>
    </message>
    <message>
        <source>Counts only this actor&apos;s events.</source>
        <translation>Zählt nur Ereignisse dieses Akteurs.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Counts only events with this target.</source>
        <translation>Zählt nur Ereignisse mit diesem Ziel.</translation>
    </message>
    <message>
        <source>Counts only swings of this attack.</source>
        <translation>Zählt nur Hiebe dieses Angriffs.</translation>
    </message>
    <message>
        <source>Counts only swings in this stance.</source>
        <translation>Zählt nur Hiebe in dieser Haltung.</translation>
    </message>
    <message>
        <source>Counts only swings in this movement mode.</source>
        <translation>Zählt nur Hiebe in diesem Zustand des Körpers.</translation>
    </message>
    <message>
        <source>Counts only swings with this movement.</source>
        <translation>Zählt nur Hiebe mit dieser Bewegung.</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Counts only swings that end this way.</source>
        <translation>Zählt nur Hiebe, die so enden.</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Counts only swings with this many hits.</source>
        <translation>Zählt nur Hiebe mit so vielen Treffern.</translation>
    </message>
    <message>
        <source>Counts only events with this damage.</source>
        <translation>Zählt nur Ereignisse mit diesem Schaden.</translation>
    </message>
    <message>
        <source>Counts only contacts with this solid.</source>
        <translation>Zählt nur Kontakte mit diesem Festkörper.</translation>
    </message>
    <message>
        <source>Counts only events on this surface.</source>
        <translation>Zählt nur Ereignisse auf dieser Oberfläche.</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Counts only events in this volume.</source>
        <translation>Zählt nur Ereignisse in diesem Volumen.</translation>
    </message>
    <message>
        <source>Counts only changes out of this volume. None is the default volume.</source>
        <translation>Zählt nur Wechsel aus diesem Volumen. Keines ist das Standardvolumen.</translation>
    </message>
    <message>
        <source>Counts only changes into this volume. None is the default volume.</source>
        <translation>Zählt nur Wechsel in dieses Volumen. Keines ist das Standardvolumen.</translation>
    </message>
    <message>
        <source>Wet</source>
        <translation>Nass</translation>
    </message>
    <message>
        <source>Counts only wet steps, or only dry ones.</source>
        <translation>Zählt nur nasse oder nur trockene Schritte.</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Counts only splashes on the way in, or only on the way out.</source>
        <translation>Zählt nur Spritzer beim Eintauchen oder nur beim Auftauchen.</translation>
    </message>
    <message>
        <source>Counts only splashes of this size.</source>
        <translation>Zählt nur Spritzer dieser Größe.</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Counts only events with this cause.</source>
        <translation>Zählt nur Ereignisse mit dieser Ursache.</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Counts only passes on this side.</source>
        <translation>Zählt nur Vorbeiflüge auf dieser Seite.</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Counts only arrivals at the place of this name.</source>
        <translation>Zählt nur Ankünfte am Ort dieses Namens.</translation>
    </message>
    <message>
        <source>Counts only events at this place.</source>
        <translation>Zählt nur Ereignisse an dieser Stelle.</translation>
    </message>
    <message>
        <source>Counts only events at this time.</source>
        <translation>Zählt nur Ereignisse zu dieser Zeit.</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Counts only events from this time on.</source>
        <translation>Zählt nur Ereignisse ab dieser Zeit.</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>Counts only events up to this time.</source>
        <translation>Zählt nur Ereignisse bis zu dieser Zeit.</translation>
    </message>
    <message>
        <source>Exactly</source>
        <translation>Genau</translation>
    </message>
    <message>
        <source>The number of events that there must be.</source>
        <translation>Die Zahl der Ereignisse, die es geben muss.</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Wie viele</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>The fewest events that there may be.</source>
        <translation>Die wenigsten Ereignisse, die es geben darf.</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>The most events that there may be.</source>
        <translation>Die meisten Ereignisse, die es geben darf.</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>How long it runs.</source>
        <translation>Wie lange es läuft.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Seeds the random numbers. The same seed gives the same run.</source>
        <translation>Startet seine Zufallszahlen. Derselbe Startwert ergibt denselben Lauf.</translation>
    </message>
    <message>
        <source>Actors</source>
        <translation>Akteure</translation>
    </message>
    <message>
        <source>Everything that moves or can be hit.</source>
        <translation>Alles, was sich bewegt oder getroffen werden kann.</translation>
    </message>
    <message>
        <source>Blasts</source>
        <translation>Explosionen</translation>
    </message>
    <message>
        <source>Explosions at set times.</source>
        <translation>Explosionen zu festen Zeiten.</translation>
    </message>
    <message>
        <source>Expectations</source>
        <translation>Erwartungen</translation>
    </message>
    <message>
        <source>What must happen for the scenario to pass.</source>
        <translation>Was geschehen muss, damit das Szenario besteht.</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Quader</translation>
    </message>
    <message>
        <source>The full sizes along X, Y and Z.</source>
        <translation>Die vollen Größen entlang X, Y und Z.</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>A sphere centred on the position.</source>
        <translation>Eine Kugel um die Position.</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Zylinder</translation>
    </message>
    <message>
        <source>A cylinder centred on the position.</source>
        <translation>Ein Zylinder um die Position.</translation>
    </message>
    <message>
        <source>A model file whose triangles are the shape.</source>
        <translation>Eine Modelldatei, deren Dreiecke die Form bilden.</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>Polygons that are kept in the project.</source>
        <translation>Polygone, die im Projekt gespeichert sind.</translation>
    </message>
    <message>
        <source>From the centre to the surface.</source>
        <translation>Von der Mitte bis zur Oberfläche.</translation>
    </message>
    <message>
        <source>From the axis to the side.</source>
        <translation>Von der Achse bis zum Mantel.</translation>
    </message>
    <message>
        <source>The full length of the axis, which is upright before any rotation.</source>
        <translation>Die volle Länge der Achse, die vor jeder Drehung senkrecht steht.</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>Ecken</translation>
    </message>
    <message>
        <source>The corners, relative to the position.</source>
        <translation>Die Ecken, relativ zur Position.</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>Flächen</translation>
    </message>
    <message>
        <source>Flat polygons, each a list of vertex numbers from 0, anticlockwise as seen from outside.</source>
        <translation>Ebene Polygone, jedes eine Liste von Eckennummern ab 0, von außen gesehen gegen den Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Schwerkraft</translation>
    </message>
    <message>
        <source>The pull on bodies outside every volume.</source>
        <translation>Der Zug auf Körper außerhalb aller Volumen.</translation>
    </message>
    <message>
        <source>Ground friction</source>
        <translation>Bodenreibung</translation>
    </message>
    <message>
        <source>How quickly a body on the ground stops and turns. Ice is near 0.</source>
        <translation>Wie schnell ein Körper am Boden stoppt und wendet. Eis liegt nahe 0.</translation>
    </message>
    <message>
        <source>Fluid friction</source>
        <translation>Fluidreibung</translation>
    </message>
    <message>
        <source>The drag on a body that falls or swims.</source>
        <translation>Der Widerstand auf einen Körper, der fällt oder schwimmt.</translation>
    </message>
    <message>
        <source>Terminal velocity</source>
        <translation>Endgeschwindigkeit</translation>
    </message>
    <message>
        <source>The top speed of a falling body.</source>
        <translation>Das Tempo, das ein fallender Körper nie überschreitet.</translation>
    </message>
    <message>
        <source>Has physics</source>
        <translation>Hat Physik</translation>
    </message>
    <message>
        <source>Turned off, the volume only names a place.</source>
        <translation>Ausgeschaltet benennt das Volumen nur einen Ort.</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>Where volumes overlap, the highest priority wins. On a tie the smaller volume wins.</source>
        <translation>Wo Volumen sich überlappen, gewinnt die höchste. Bei Gleichstand gewinnt das kleinere.</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Bodies splash, swim and float in it.</source>
        <translation>Körper spritzen, schwimmen und treiben darin.</translation>
    </message>
    <message>
        <source>The pull on a body whose centre is in it. Left out, the default volume&apos;s.</source>
        <translation>Der Zug auf einen Körper, dessen Mitte darin liegt. Ohne Angabe der des Standardvolumens.</translation>
    </message>
    <message>
        <source>How quickly a body on the ground stops and turns. Left out, the default volume&apos;s.</source>
        <translation>Wie schnell ein Körper am Boden stoppt und wendet. Ohne Angabe wie im Standardvolumen.</translation>
    </message>
    <message>
        <source>The drag on a body that falls or swims. Left out, 2.4 in water and else the default volume&apos;s.</source>
        <translation>Der Widerstand auf einen Körper, der fällt oder schwimmt. Ohne Angabe 2,4 im Wasser, sonst wie im Standardvolumen.</translation>
    </message>
    <message>
        <source>The top speed of a falling body. Left out, the default volume&apos;s.</source>
        <translation>Das Tempo, das ein fallender Körper nie überschreitet. Ohne Angabe das des Standardvolumens.</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Strömung</translation>
    </message>
    <message>
        <source>The flow that carries bodies along.</source>
        <translation>Der Fluss, der Körper mitträgt.</translation>
    </message>
    <message>
        <source>Health lost on entry and each second after. A negative value heals.</source>
        <translation>Gesundheit, die beim Eintritt und danach jede Sekunde verloren geht. Ein negativer Wert heilt.</translation>
    </message>
    <message>
        <source>Clears pickups</source>
        <translation>Räumt Pickups</translation>
    </message>
    <message>
        <source>A loose pickup in it is removed after 1.5 s.</source>
        <translation>Ein loses Pickup darin wird nach 1,5 s entfernt.</translation>
    </message>
    <message>
        <source>Moves projectiles</source>
        <translation>Bewegt Geschosse</translation>
    </message>
    <message>
        <source>Adds the current, once, to a projectile or emitter that enters.</source>
        <translation>Addiert die Strömung einmal zu einem Geschoss oder Emitter beim Eintritt.</translation>
    </message>
    <message>
        <source>Entry sound</source>
        <translation>Eintauchklang</translation>
    </message>
    <message>
        <source>A sound file for splashes into it. Left out, the project&apos;s splash.</source>
        <translation>Eine Klangdatei für das Eintauchen. Ohne Angabe der Spritzer des Projekts.</translation>
    </message>
    <message>
        <source>Exit sound</source>
        <translation>Auftauchklang</translation>
    </message>
    <message>
        <source>A sound file for splashes out of it. Left out, the project&apos;s splash.</source>
        <translation>Eine Klangdatei für das Auftauchen. Ohne Angabe der Spritzer des Projekts.</translation>
    </message>
    <message>
        <source>Location name</source>
        <translation>Ortsname</translation>
    </message>
    <message>
        <source>What this place is called. Left out, water is &quot;under water&quot;.</source>
        <translation>Wie dieser Ort heißt. Ohne Angabe heißt Wasser „under water“.</translation>
    </message>
    <message>
        <source>Location priority</source>
        <translation>Ortspriorität</translation>
    </message>
    <message>
        <source>Where named places overlap, the highest gives the name.</source>
        <translation>Wo benannte Orte sich überlappen, gibt die höchste den Namen.</translation>
    </message>
    <message>
        <source>Grip</source>
        <translation>Griff</translation>
    </message>
    <message>
        <source>Moves the weapon in the hand.</source>
        <translation>Verschiebt die Waffe in der Hand.</translation>
    </message>
    <message>
        <source>Turns the weapon in the hand.</source>
        <translation>Dreht die Waffe in der Hand.</translation>
    </message>
    <message>
        <source>Bone</source>
        <translation>Knochen</translation>
    </message>
    <message>
        <source>A point on the striking edge, in the model&apos;s space before the weapon&apos;s scale.</source>
        <translation>Ein Punkt auf der Schlagkante, im Raum des Modells vor der Skalierung der Waffe.</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>Spur</translation>
    </message>
    <message>
        <source>The bone at one end.</source>
        <translation>Der Knochen am einen Ende.</translation>
    </message>
    <message>
        <source>The bone at the other end.</source>
        <translation>Der Knochen am anderen Ende.</translation>
    </message>
    <message>
        <source>The middle of the brush, in the model&apos;s space.</source>
        <translation>Die Mitte des Pinsels, im Raum des Modells.</translation>
    </message>
    <message>
        <source>The size of the brush.</source>
        <translation>Die Größe des Pinsels.</translation>
    </message>
    <message>
        <source>Strikes</source>
        <translation>Trifft</translation>
    </message>
    <message>
        <source>Whether the brush adds to the striking part or takes from it.</source>
        <translation>Ob der Pinsel den Schlagteil erweitert oder verkleinert.</translation>
    </message>
    <message>
        <source>The model file. A weapon with bones needs none.</source>
        <translation>Die Modelldatei. Eine Waffe mit Knochen braucht keine.</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Which weapon this is, in a file that holds several. Left out, the whole file.</source>
        <translation>Welche Waffe dies ist, in einer Datei mit mehreren. Ohne Angabe die ganze Datei.</translation>
    </message>
    <message>
        <source>Multiplies the size of the model and its bones.</source>
        <translation>Multipliziert die Größe des Modells und seiner Knochen.</translation>
    </message>
    <message>
        <source>How it lies in the hand.</source>
        <translation>Wie sie in der Hand liegt.</translation>
    </message>
    <message>
        <source>Health that a hit takes, before the scales of stance, attack and hurt zone.</source>
        <translation>Gesundheit, die ein Treffer nimmt, vor den Faktoren von Haltung, Angriff und Trefferzone.</translation>
    </message>
    <message>
        <source>Fighting</source>
        <translation>Kampf</translation>
    </message>
    <message>
        <source>The table that chooses its attacks and guards.</source>
        <translation>Die Tabelle, die ihre Angriffe und Deckungen wählt.</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Schild</translation>
    </message>
    <message>
        <source>Its traces only block, and never strike.</source>
        <translation>Ihre Spuren blocken nur und treffen nie.</translation>
    </message>
    <message>
        <source>Two-handed</source>
        <translation>Zweihändig</translation>
    </message>
    <message>
        <source>It takes both hands, so its wielder holds nothing else.</source>
        <translation>Sie braucht beide Hände, daher hält ihr Träger nichts anderes.</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>Knochen</translation>
    </message>
    <message>
        <source>Points along the striking edge.</source>
        <translation>Punkte entlang der Schlagkante.</translation>
    </message>
    <message>
        <source>Traces</source>
        <translation>Spuren</translation>
    </message>
    <message>
        <source>The pairs of bones that strike, in order. Left out, each bone is joined to the next.</source>
        <translation>Die Knochenpaare, die treffen, der Reihe nach. Ohne Angabe ist jeder Knochen mit dem nächsten verbunden.</translation>
    </message>
    <message>
        <source>Trace radius</source>
        <translation>Spurradius</translation>
    </message>
    <message>
        <source>The thickness of each trace from its line. It does not affect blocks.</source>
        <translation>Die Dicke jeder Spur, von ihrer Linie aus. Blocks beachten sie nicht.</translation>
    </message>
    <message>
        <source>Coverage tolerance</source>
        <translation>Abdeckungstoleranz</translation>
    </message>
    <message>
        <source>How near a trace the striking surface must be to count as covered.</source>
        <translation>Wie nah die Schlagfläche einer Spur sein muss, um als abgedeckt zu gelten.</translation>
    </message>
    <message>
        <source>Flip grip end</source>
        <translation>Griffende tauschen</translation>
    </message>
    <message>
        <source>Takes the other end for the grip when bones are suggested.</source>
        <translation>Nimmt beim Vorschlagen von Knochen das andere Ende als Griff.</translation>
    </message>
    <message>
        <source>Painted part</source>
        <translation>Gemalter Teil</translation>
    </message>
    <message>
        <source>Brush stamps that correct the striking part. Later ones override earlier ones.</source>
        <translation>Pinseltupfer, die den Schlagteil berichtigen. Spätere überdecken frühere.</translation>
    </message>
    <message>
        <source>The animation to play. A character&apos;s own name for a clip wins over the names in its model.</source>
        <translation>Die Animation, die gespielt wird. Der eigene Name einer Figur für einen Clip geht den Namen in ihrem Modell vor.</translation>
    </message>
    <message>
        <source>How long the clip takes to fade in. 0 snaps straight to it.</source>
        <translation>Wie lange der Clip zum Einblenden braucht. 0 springt sofort hinein.</translation>
    </message>
    <message>
        <source>The most specific rule that matches a cell fills it. On a tie the earlier rule wins.</source>
        <translation>Die engste Regel, die auf eine Zelle passt, füllt sie. Bei Gleichstand entscheidet die Reihenfolge.</translation>
    </message>
    <message>
        <source>Presses this button and keeps it down.</source>
        <translation>Drückt diese Taste und hält sie.</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Loslassen</translation>
    </message>
    <message>
        <source>Lets this button up.</source>
        <translation>Lässt diese Taste los.</translation>
    </message>
    <message>
        <source>Lock on</source>
        <translation>Ziel erfassen</translation>
    </message>
    <message>
        <source>Keeps facing this actor. None ends the lock.</source>
        <translation>Bleibt diesem Akteur zugewandt. Keiner beendet die Erfassung.</translation>
    </message>
    <message>
        <source>Press</source>
        <translation>Drücken</translation>
    </message>
    <message>
        <source>Presses this button and lets it up at once.</source>
        <translation>Drückt diese Taste und lässt sie sofort los.</translation>
    </message>
    <message>
        <source>When it strikes, parries, evades or has armour, in clip time. Left out, it strikes during the whole clip.</source>
        <translation>Wann er trifft, pariert, ausweicht oder gepanzert ist, in Clipzeit. Ohne Angabe trifft er während des ganzen Clips.</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Übergänge</translation>
    </message>
    <message>
        <source>The moves that may follow this one. The first link that fits is taken.</source>
        <translation>Die Moves, die auf diesen folgen dürfen. Der erste passende Übergang wird genommen.</translation>
    </message>
    <message>
        <source>Move set</source>
        <translation>Moveset</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Aufladen</translation>
    </message>
    <message>
        <source>The clip waits while the button is held, and the damage rises.</source>
        <translation>Der Clip wartet, solange die Taste gehalten wird, und der Schaden steigt.</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>What it takes from the fighter&apos;s own meters. It starts only if they can be paid.</source>
        <translation>Was er den Leisten des Kämpfers entnimmt. Er beginnt nur, wenn sie bezahlt werden können.</translation>
    </message>
    <message>
        <source>Drains</source>
        <translation>Entzug</translation>
    </message>
    <message>
        <source>What a hit takes from the target&apos;s meters.</source>
        <translation>Was ein Treffer den Leisten des Ziels entnimmt.</translation>
    </message>
    <message>
        <source>Hit-stop</source>
        <translation>Hit-Stop</translation>
    </message>
    <message>
        <source>How long the moves of striker and target stand still after a hit.</source>
        <translation>Wie lange die Moves von Angreifer und Ziel nach einem Treffer stillstehen.</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Wucht</translation>
    </message>
    <message>
        <source>Chooses the target&apos;s hit reaction.</source>
        <translation>Wählt die Trefferreaktion des Ziels.</translation>
    </message>
    <message>
        <source>Breaks guards</source>
        <translation>Bricht Deckungen</translation>
    </message>
    <message>
        <source>A raised guard that blocks it is broken.</source>
        <translation>Eine erhobene Deckung, die ihn blockt, wird gebrochen.</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Blocks every blow from within this angle, wherever the weapon is. Left out, only the weapon blocks.</source>
        <translation>Blockt jeden Schlag aus diesem Winkel, wo immer die Waffe ist. Ohne Angabe blockt nur die Waffe.</translation>
    </message>
    <message>
        <source>Chip damage</source>
        <translation>Restschaden</translation>
    </message>
    <message>
        <source>The share of a blocked blow&apos;s damage that still hurts.</source>
        <translation>Der Anteil am Schaden eines geblockten Schlags, der trotzdem verletzt.</translation>
    </message>
    <message>
        <source>What each point of a blocked blow&apos;s damage takes from the defender&apos;s meters. The guard breaks when one is empty.</source>
        <translation>Was jeder Schadenspunkt eines geblockten Schlags den Leisten des Verteidigers entnimmt. Die Deckung bricht, wenn eine leer ist.</translation>
    </message>
    <message>
        <source>Break stun</source>
        <translation>Bruchstarre</translation>
    </message>
    <message>
        <source>How long the defender is stunned when the guard breaks.</source>
        <translation>Wie lange der Verteidiger betäubt ist, wenn die Deckung bricht.</translation>
    </message>
    <message>
        <source>Button</source>
        <translation>Taste</translation>
    </message>
    <message>
        <source>The button that the rule is for. It may have any name.</source>
        <translation>Die Taste, für die die Regel gilt. Ihr Name ist frei wählbar.</translation>
    </message>
    <message>
        <source>A humanoid bone, such as hips, leftUpperArm or rightFoot.</source>
        <translation>Ein humanoider Knochen, etwa hips, leftUpperArm oder rightFoot.</translation>
    </message>
    <message>
        <source>The model&apos;s joint for it. Empty if the model has none.</source>
        <translation>Das Gelenk des Modells dafür. Leer, wenn das Modell keines hat.</translation>
    </message>
    <message>
        <source>Clips by direction</source>
        <translation>Clips nach Richtung</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>The clip for strafing left. Left out, the forward clip.</source>
        <translation>Der Clip für Seitwärtsschritte nach links. Ohne Angabe der Vorwärtsclip.</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>The clip for strafing right. Left out, the forward clip.</source>
        <translation>Der Clip für Seitwärtsschritte nach rechts. Ohne Angabe der Vorwärtsclip.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>The clip for backing away. Left out, the forward clip plays backwards.</source>
        <translation>Der Clip für das Zurückweichen. Ohne Angabe läuft der Vorwärtsclip rückwärts.</translation>
    </message>
    <message>
        <source>Gaits</source>
        <translation>Gangarten</translation>
    </message>
    <message>
        <source>The clips that go with the role walk.</source>
        <translation>Die Clips zur Rolle walk.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Laufen</translation>
    </message>
    <message>
        <source>The clips that go with the role run.</source>
        <translation>Die Clips zur Rolle run.</translation>
    </message>
    <message>
        <source>Crouched walk</source>
        <translation>Geduckt gehen</translation>
    </message>
    <message>
        <source>The clips that go with the role crouchWalk.</source>
        <translation>Die Clips zur Rolle crouchWalk.</translation>
    </message>
    <message>
        <source>Meshes shown</source>
        <translation>Gezeigte Netze</translation>
    </message>
    <message>
        <source>The file lists the meshes that are not drawn, such as weapons that the model comes with.</source>
        <translation>Die Datei nennt die Meshes, die nicht gezeichnet werden, etwa mitgelieferte Waffen.</translation>
    </message>
    <message>
        <source>Further files with clips. Those made for another humanoid are fitted to this one.</source>
        <translation>Weitere Dateien mit Clips. Die eines anderen Humanoiden werden an diesen angepasst.</translation>
    </message>
    <message>
        <source>Humanoid map</source>
        <translation>Humanoid-Zuordnung</translation>
    </message>
    <message>
        <source>Corrects the guess of which joint is which bone, by which clips are fitted.</source>
        <translation>Korrigiert, welches Gelenk als welcher Knochen gilt. Danach werden Clips angepasst.</translation>
    </message>
    <message>
        <source>Clips for strafing and backing, which are blended by the direction of travel.</source>
        <translation>Clips für seitwärts und rückwärts, die nach der Laufrichtung gemischt werden.</translation>
    </message>
    <message>
        <source>Unarmed table</source>
        <translation>Tabelle ohne Waffe</translation>
    </message>
    <message>
        <source>The table that chooses its moves while it holds no weapon.</source>
        <translation>Die Tabelle, die die Moves wählt, solange die Figur keine Waffe hält.</translation>
    </message>
    <message>
        <source>The outliner folder that it is in. A group is selected together.</source>
        <translation>Der Ordner in der Gliederung. Eine Gruppe wird gemeinsam gewählt.</translation>
    </message>
    <message>
        <source>Hitbox</source>
        <translation>Hitbox</translation>
    </message>
    <message>
        <source>The joint that it follows, or a humanoid bone such as rightFoot, which suits every character.</source>
        <translation>Das Gelenk, dem sie folgt, oder ein humanoider Knochen wie rightFoot, der zu jeder Figur passt.</translation>
    </message>
    <message>
        <source>Takes the place of a weapon&apos;s damage.</source>
        <translation>Tritt an die Stelle des Waffenschadens.</translation>
    </message>
    <message>
        <source>The clip time at which the window opens.</source>
        <translation>Die Clipzeit, zu der sich das Fenster öffnet.</translation>
    </message>
    <message>
        <source>The clip time at which it closes.</source>
        <translation>Die Clipzeit, zu der es sich schließt.</translation>
    </message>
    <message>
        <source>Strike deals damage. Invulnerable lets blades pass. Parry stops a blow and stuns its striker. Armour takes hits without a stun. Cue sends a named event to the game.</source>
        <translation>Schlag verursacht Schaden. Unverwundbar lässt Klingen durch. Parade stoppt einen Schlag und betäubt den Angreifer. Panzerung nimmt Treffer ohne Starre. Signal sendet ein benanntes Ereignis an das Spiel.</translation>
    </message>
    <message>
        <source>Multiplies the damage of a hit in this window.</source>
        <translation>Multipliziert den Schaden eines Treffers in diesem Fenster.</translation>
    </message>
    <message>
        <source>A capsule on a joint that strikes in place of the weapon, for a kick, a shield bash or a claw.</source>
        <translation>Eine Kapsel an einem Gelenk, die statt der Waffe trifft, für Tritt, Schildstoß oder Klaue.</translation>
    </message>
    <message>
        <source>Blows from within this angle, centred on the facing, are parried.</source>
        <translation>Schläge aus diesem Winkel um die Blickrichtung werden pariert.</translation>
    </message>
    <message>
        <source>Stun</source>
        <translation>Starre</translation>
    </message>
    <message>
        <source>How long a parried striker is stunned.</source>
        <translation>Wie lange ein parierter Angreifer betäubt ist.</translation>
    </message>
    <message>
        <source>The name in the cue event, for the game&apos;s sound and effects.</source>
        <translation>Der Name im Signal-Ereignis, für Ton und Effekte des Spiels.</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Übergang</translation>
    </message>
    <message>
        <source>The clip time at which the link opens.</source>
        <translation>Die Clipzeit, zu der sich der Übergang öffnet.</translation>
    </message>
    <message>
        <source>The button that takes the link. With none, it is taken automatically.</source>
        <translation>Die Taste, die den Übergang auslöst. Ohne Taste geschieht er automatisch.</translation>
    </message>
    <message>
        <source>The movement that must be held. Left out, any.</source>
        <translation>Die Bewegung, die gehalten werden muss. Ohne Angabe jede.</translation>
    </message>
    <message>
        <source>What must have happened in this move. Left out, nothing.</source>
        <translation>Was in diesem Move geschehen sein muss. Ohne Angabe nichts.</translation>
    </message>
    <message>
        <source>The move that follows.</source>
        <translation>Der Move, der folgt.</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Bei</translation>
    </message>
    <message>
        <source>The clip time at which the clip waits while the button is held.</source>
        <translation>Die Clipzeit, bei der der Clip wartet, solange die Taste gehalten wird.</translation>
    </message>
    <message>
        <source>Full after</source>
        <translation>Voll nach</translation>
    </message>
    <message>
        <source>The longest wait.</source>
        <translation>Die längste Wartezeit.</translation>
    </message>
    <message>
        <source>Multiplies the damage after the longest wait. A shorter wait gives its share.</source>
        <translation>Multipliziert den Schaden nach der längsten Wartezeit. Eine kürzere gibt ihren Anteil.</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Menge</translation>
    </message>
    <message>
        <source>Meter</source>
        <translation>Leiste</translation>
    </message>
    <message>
        <source>The meter that it is taken from.</source>
        <translation>Die Leiste, der es entnommen wird.</translation>
    </message>
    <message>
        <source>How much is taken.</source>
        <translation>Wie viel entnommen wird.</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>What every fighter has at the start.</source>
        <translation>Was jeder Kämpfer zu Beginn hat.</translation>
    </message>
    <message>
        <source>Regeneration</source>
        <translation>Regeneration</translation>
    </message>
    <message>
        <source>How fast it refills.</source>
        <translation>Wie schnell sie sich füllt.</translation>
    </message>
    <message>
        <source>Regeneration delay</source>
        <translation>Verzögerung</translation>
    </message>
    <message>
        <source>How long after its last loss it starts to refill.</source>
        <translation>Wie lange nach dem letzten Verlust sie sich zu füllen beginnt.</translation>
    </message>
    <message>
        <source>On empty</source>
        <translation>Wenn leer</translation>
    </message>
    <message>
        <source>The move that a fighter plays when the meter reaches 0.</source>
        <translation>Der Move, den ein Kämpfer spielt, wenn die Leiste 0 erreicht.</translation>
    </message>
    <message>
        <source>Hit reaction</source>
        <translation>Trefferreaktion</translation>
    </message>
    <message>
        <source>It plays after a hit by an attack of this strength.</source>
        <translation>Sie folgt auf den Treffer eines Angriffs dieser Wucht.</translation>
    </message>
    <message>
        <source>The side that the hit comes from. Left out, any side that has no reaction of its own.</source>
        <translation>Die Seite, von der der Treffer kommt. Ohne Angabe jede Seite ohne eigene Reaktion.</translation>
    </message>
    <message>
        <source>The move that the target plays in place of its hit clip.</source>
        <translation>Der Move, den das Ziel statt seines Trefferclips spielt.</translation>
    </message>
    <message>
        <source>How long a press is remembered while the fighter is busy.</source>
        <translation>Wie lange ein Tastendruck gemerkt wird, während der Kämpfer beschäftigt ist.</translation>
    </message>
    <message>
        <source>Meters</source>
        <translation>Leisten</translation>
    </message>
    <message>
        <source>Quantities that every fighter has, such as stamina and poise.</source>
        <translation>Größen, die jeder Kämpfer hat, etwa Ausdauer und Standfestigkeit.</translation>
    </message>
    <message>
        <source>Hit reactions</source>
        <translation>Trefferreaktionen</translation>
    </message>
    <message>
        <source>The moves that fighters play when they are hit, by strength and direction.</source>
        <translation>Die Moves, die getroffene Kämpfer spielen, nach Wucht und Richtung.</translation>
    </message>
    <message>
        <source>Cue</source>
        <translation>Signal</translation>
    </message>
    <message>
        <source>Counts only cues of this name.</source>
        <translation>Zählt nur Signale dieses Namens.</translation>
    </message>
    <message>
        <source>Multiplies the damage of a hit by this trace, for a sweet spot or a weak haft.</source>
        <translation>Multipliziert den Schaden eines Treffers mit dieser Spur, für eine starke Spitze oder einen schwachen Schaft.</translation>
    </message>
    <message>
        <source>Brush stamp</source>
        <translation>Pinselabdruck</translation>
    </message>
    <message>
        <source>Where a fighter or a flyer goes.</source>
        <translation>Wohin ein Kämpfer oder Flieger geht.</translation>
    </message>
    <message>
        <source>Points that a fighter or a flyer visits in turn, again and again.</source>
        <translation>Punkte, die ein Kämpfer oder Flieger der Reihe nach immer wieder besucht.</translation>
    </message>
    <message>
        <source>Sight range</source>
        <translation>Sichtweite</translation>
    </message>
    <message>
        <source>How far a bot sees. Left out, there is no limit.</source>
        <translation>Wie weit ein Bot sieht. Ohne Angabe gibt es keine Grenze.</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>Sichtfeld</translation>
    </message>
    <message>
        <source>The angle, centred on its facing, in which a bot notices a foe.</source>
        <translation>Der Winkel um seine Blickrichtung, in dem ein Bot einen Gegner bemerkt.</translation>
    </message>
    <message>
        <source>Hearing range</source>
        <translation>Hörweite</translation>
    </message>
    <message>
        <source>How far a bot hears a foe run or swing, even through walls. It always hears splashes.</source>
        <translation>Wie weit ein Bot einen Gegner laufen oder schlagen hört, auch durch Wände. Spritzer hört er immer.</translation>
    </message>
    <message>
        <source>Forget after</source>
        <translation>Vergessen nach</translation>
    </message>
    <message>
        <source>How long a bot hunts a foe that it neither sees nor hears, before it goes back to its patrol or post. Left out, it never loses track.</source>
        <translation>Wie lange ein Bot einen Gegner sucht, den er weder sieht noch hört, bevor er zu Patrouille oder Posten zurückkehrt. Ohne Angabe verliert er ihn nie.</translation>
    </message>
    <message>
        <source>Chase range</source>
        <translation>Verfolgungsweite</translation>
    </message>
    <message>
        <source>How far from its patrol or post a bot follows a foe, before it goes back. Left out, there is no limit.</source>
        <translation>Wie weit von Patrouille oder Posten ein Bot einem Gegner folgt, bevor er umkehrt. Ohne Angabe gibt es keine Grenze.</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Zielen</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>A positive angle raises the stroke, and a negative one lowers it.</source>
        <translation>Ein positiver Winkel hebt den Hieb, ein negativer senkt ihn.</translation>
    </message>
    <message>
        <source>A positive angle turns the stroke to the fighter&apos;s left, or in a mirrored attack to its right.</source>
        <translation>Ein positiver Winkel dreht den Hieb zur Linken des Kämpfers, in einem gespiegelten Angriff zur Rechten.</translation>
    </message>
    <message>
        <source>Auto-aim</source>
        <translation>Automatisch zielen</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Aufwärts</translation>
    </message>
    <message>
        <source>The most that it raises the stroke, for a tall or high target.</source>
        <translation>Um wie viel der Hieb für ein großes oder hohes Ziel höchstens gehoben wird.</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Abwärts</translation>
    </message>
    <message>
        <source>The most that it lowers the stroke, for a short or low target.</source>
        <translation>Um wie viel der Hieb für ein kleines oder tiefes Ziel höchstens gesenkt wird.</translation>
    </message>
    <message>
        <source>Correction</source>
        <translation>Korrektur</translation>
    </message>
    <message>
        <source>The clip time of the key.</source>
        <translation>Die Clip-Zeit des Keyframes.</translation>
    </message>
    <message>
        <source>Moves the hand&apos;s socket, as far as the arm reaches. X is to the fighter&apos;s left, Y is up and Z is ahead. A mirrored attack mirrors it.</source>
        <translation>Verschiebt den Sockel der Hand, so weit der Arm reicht. X ist links vom Kämpfer, Y oben und Z vorn. Ein gespiegelter Angriff spiegelt es.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Turns the hand&apos;s socket about the fighter&apos;s axes.</source>
        <translation>Dreht den Sockel der Hand um die Achsen des Kämpfers.</translation>
    </message>
    <message>
        <source>The hand that it moves. Right is that of the main weapon.</source>
        <translation>Die Hand, die bewegt wird. Rechts ist die der Hauptwaffe.</translation>
    </message>
    <message>
        <source>Turns the stroke through the spine and shoulders.</source>
        <translation>Dreht den Hieb über Wirbelsäule und Schultern.</translation>
    </message>
    <message>
        <source>Each swing adds the pitch that meets its target&apos;s height, within these limits. Left out, it adds none.</source>
        <translation>Jeder Hieb addiert innerhalb dieser Grenzen die Neigung, die die Höhe seines Ziels trifft. Ohne Angabe addiert er keine.</translation>
    </message>
    <message>
        <source>Corrections</source>
        <translation>Korrekturen</translation>
    </message>
    <message>
        <source>Keys that move and turn a hand. They ease into one another, and to nothing at the ends of the clip.</source>
        <translation>Keyframes, die eine Hand verschieben und drehen. Sie gehen weich ineinander über und klingen an den Enden des Clips aus.</translation>
    </message>
    <message>
        <source>Drop height</source>
        <translation>Fallhöhe</translation>
    </message>
    <message>
        <source>The highest ledge that its routes drop from.</source>
        <translation>Die höchste Kante, von der seine Routen hinabspringen.</translation>
    </message>
    <message>
        <source>Contact damage</source>
        <translation>Kontaktschaden</translation>
    </message>
    <message>
        <source>Above 0, it flies into the actor that it chases, and each touch does this damage.</source>
        <translation>Über 0 fliegt er in den Akteur, den er verfolgt, und jede Berührung macht diesen Schaden.</translation>
    </message>
    <message>
        <source>Contact attack</source>
        <translation>Kontaktangriff</translation>
    </message>
    <message>
        <source>Contact interval</source>
        <translation>Kontaktintervall</translation>
    </message>
    <message>
        <source>The least time between two contact attacks.</source>
        <translation>Die kürzeste Zeit zwischen zwei Kontaktangriffen.</translation>
    </message>
    <message>
        <source>Contact knockback</source>
        <translation>Kontaktrückstoß</translation>
    </message>
    <message>
        <source>The speed at which a contact attack pushes its target away.</source>
        <translation>Die Geschwindigkeit, mit der ein Kontaktangriff sein Ziel wegstößt.</translation>
    </message>
    <message>
        <source>Key pose</source>
        <translation>Schlüsselpose</translation>
    </message>
    <message>
        <source>When the body has this pose.</source>
        <translation>Wann der Körper diese Pose hat.</translation>
    </message>
    <message>
        <source>Easing</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>How the motion goes to the next key. Auto flows through keys and never overshoots.</source>
        <translation>Wie die Bewegung zum nächsten Keyframe geht. Automatisch fließt durch die Keyframes und schießt nie über sie hinaus.</translation>
    </message>
    <message>
        <source>Hips offset</source>
        <translation>Hüftversatz</translation>
    </message>
    <message>
        <source>From standing straight. The hands go with it, and the feet stay.</source>
        <translation>Vom geraden Stand aus. Die Hände gehen mit, die Füße bleiben.</translation>
    </message>
    <message>
        <source>Trunk</source>
        <translation>Rumpf</translation>
    </message>
    <message>
        <source>Hips rotation</source>
        <translation>Hüftdrehung</translation>
    </message>
    <message>
        <source>X leans forward, Y turns left and Z tilts right.</source>
        <translation>X neigt nach vorn, Y dreht nach links und Z kippt nach rechts.</translation>
    </message>
    <message>
        <source>Chest rotation</source>
        <translation>Brustdrehung</translation>
    </message>
    <message>
        <source>Head rotation</source>
        <translation>Kopfdrehung</translation>
    </message>
    <message>
        <source>Where its socket is, before the hips&apos; offset is added.</source>
        <translation>Wo ihr Sockel ist, bevor der Hüftversatz addiert wird.</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Hände</translation>
    </message>
    <message>
        <source>Right blade</source>
        <translation>Rechte Klinge</translation>
    </message>
    <message>
        <source>The direction in which that hand&apos;s weapon points.</source>
        <translation>Die Richtung, in die die Waffe dieser Hand zeigt.</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>Rechte Schneide</translation>
    </message>
    <message>
        <source>The direction in which that hand&apos;s edge and knuckles face.</source>
        <translation>Die Richtung, in die Schneide und Knöchel dieser Hand weisen.</translation>
    </message>
    <message>
        <source>Left blade</source>
        <translation>Linke Klinge</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>Linke Schneide</translation>
    </message>
    <message>
        <source>Two-handed grip</source>
        <translation>Beidhändiger Griff</translation>
    </message>
    <message>
        <source>At 1 the left hand holds the right hand&apos;s weapon.</source>
        <translation>Bei 1 hält die linke Hand die Waffe der rechten.</translation>
    </message>
    <message>
        <source>Hand spacing</source>
        <translation>Handabstand</translation>
    </message>
    <message>
        <source>How far below the right hand the left one holds the weapon.</source>
        <translation>Wie weit unter der rechten Hand die linke die Waffe hält.</translation>
    </message>
    <message>
        <source>Right foot</source>
        <translation>Rechter Fuß</translation>
    </message>
    <message>
        <source>The sole under the ankle, with the foot flat.</source>
        <translation>Die Sohle unter dem Knöchel, bei flachem Fuß.</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Füße</translation>
    </message>
    <message>
        <source>Right foot yaw</source>
        <translation>Drehung rechter Fuß</translation>
    </message>
    <message>
        <source>Turns the toes to the left.</source>
        <translation>Dreht die Zehen nach links.</translation>
    </message>
    <message>
        <source>Right heel</source>
        <translation>Rechte Ferse</translation>
    </message>
    <message>
        <source>Raises the heel or, below 0, the toes.</source>
        <translation>Hebt die Ferse oder, unter 0, die Zehen.</translation>
    </message>
    <message>
        <source>Left foot</source>
        <translation>Linker Fuß</translation>
    </message>
    <message>
        <source>Left foot yaw</source>
        <translation>Drehung linker Fuß</translation>
    </message>
    <message>
        <source>Left heel</source>
        <translation>Linke Ferse</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>Turns the whole pose to the left. 360 is a full turn.</source>
        <translation>Dreht die ganze Pose nach links. 360 ist eine volle Drehung.</translation>
    </message>
    <message>
        <source>Whole body</source>
        <translation>Ganzer Körper</translation>
    </message>
    <message>
        <source>Tumble</source>
        <translation>Überschlag</translation>
    </message>
    <message>
        <source>Pitches the whole pose forward, as in a roll.</source>
        <translation>Kippt die ganze Pose nach vorn, wie bei einer Rolle.</translation>
    </message>
    <message>
        <source>How far the whole pose has moved from where the clip began.</source>
        <translation>Wie weit sich die ganze Pose vom Anfang des Clips entfernt hat.</translation>
    </message>
    <message>
        <source>Keyed clip</source>
        <translation>Keyframe-Clip</translation>
    </message>
    <message>
        <source>Key poses</source>
        <translation>Schlüsselposen</translation>
    </message>
    <message>
        <source>The poses that the clip goes through. What a key leaves out is as in the ready stance.</source>
        <translation>Die Posen, die der Clip durchläuft. Was ein Keyframe auslässt, ist wie in der Grundstellung.</translation>
    </message>
    <message>
        <source>Lift moving feet</source>
        <translation>Bewegte Füße heben</translation>
    </message>
    <message>
        <source>A foot that moves between keys steps, and does not slide.</source>
        <translation>Ein Fuß, der sich zwischen Keyframes bewegt, macht einen Schritt und rutscht nicht.</translation>
    </message>
    <message>
        <source>Meshes used</source>
        <translation>Verwendete Meshes</translation>
    </message>
    <message>
        <source>The file lists the parts of the model that are left out, such as a door.</source>
        <translation>Die Datei nennt die Teile des Modells, die ausgelassen werden, etwa eine Tür.</translation>
    </message>
    <message>
        <source>Collision only</source>
        <translation>Nur Kollision</translation>
    </message>
    <message>
        <source>An invisible wall. It is drawn see-through, and goes to T3D as a blocking volume.</source>
        <translation>Eine unsichtbare Wand. Sie wird durchscheinend gezeichnet und geht als Blocking Volume nach T3D.</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>The class of the T3D actor that it was imported from.</source>
        <translation>Die Klasse des T3D-Actors, aus dem es importiert wurde.</translation>
    </message>
    <message>
        <source>Unreal Engine 2</source>
        <translation>Unreal Engine 2</translation>
    </message>
    <message>
        <source>Other properties</source>
        <translation>Weitere Eigenschaften</translation>
    </message>
    <message>
        <source>Lines of T3D that have no effect here, and are exported as they are.</source>
        <translation>T3D-Zeilen, die hier keine Wirkung haben und unverändert exportiert werden.</translation>
    </message>
    <message>
        <source>Kit piece</source>
        <translation>Bauteil</translation>
    </message>
    <message>
        <source>Its model file.</source>
        <translation>Seine Modelldatei.</translation>
    </message>
    <message>
        <source>The scale of the solids that are placed from it.</source>
        <translation>Die Skalierung der Festkörper, die daraus platziert werden.</translation>
    </message>
    <message>
        <source>Whether flyers plan a route, only look ahead, or bump first as the original does.</source>
        <translation>Ob Flieger eine Route planen, nur vorausschauen oder wie im Original erst anstoßen.</translation>
    </message>
    <message>
        <source>Kit</source>
        <translation>Baukasten</translation>
    </message>
    <message>
        <source>The models in the palette, from which solids are placed.</source>
        <translation>Die Modelle in der Palette, aus denen Festkörper platziert werden.</translation>
    </message>
    <message>
        <source>Keyed clips</source>
        <translation>Keyframe-Clips</translation>
    </message>
    <message>
        <source>Clips made of key poses, which every humanoid can play.</source>
        <translation>Clips aus Schlüsselposen, die jeder Humanoid abspielen kann.</translation>
    </message>
    <message>
        <source>Its class in a T3D export, such as LavaVolume. Left out, its physics decide.</source>
        <translation>Seine Klasse in einem T3D-Export, etwa LavaVolume. Ohne Angabe entscheidet seine Physik.</translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message>
        <source>Open Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Clear This List</source>
        <translation>Diese Liste leeren</translation>
    </message>
    <message>
        <source>No Recent Projects</source>
        <translation>Keine letzten Projekte</translation>
    </message>
    <message>
        <source>Open Sample</source>
        <translation>Beispiel öffnen</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>Neues Projekt</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>The paths of models and sounds are adjusted to the new folder.</source>
        <translation>Die Pfade von Modellen und Klängen werden an den neuen Ordner angepasst.</translation>
    </message>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>Ungespeicherte Arbeit retten</translation>
    </message>
    <message>
        <source>Looks for work left by an editor that crashed or was killed.</source>
        <translation>Sucht nach Arbeit, die ein abgestürzter oder beendeter Editor hinterlassen hat.</translation>
    </message>
    <message>
        <source>There is no unsaved work to recover.</source>
        <translation>Es gibt keine ungespeicherte Arbeit zu retten.</translation>
    </message>
    <message>
        <source>Project Settings</source>
        <translation>Projekteinstellungen</translation>
    </message>
    <message>
        <source>The tick rate, the splash, flight and melee rules, and the block distance.</source>
        <translation>Die Tickrate, die Spritz-, Flug- und Nahkampfregel und der Blockabstand.</translation>
    </message>
    <message>
        <source>Project Note…</source>
        <translation>Projektnotiz…</translation>
    </message>
    <message>
        <source>The text that the viewport shows to whoever opens the project.</source>
        <translation>Der Text, den die Ansicht jedem zeigt, der das Projekt öffnet.</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>Voreinstellungen…</translation>
    </message>
    <message>
        <source>The editor&apos;s settings: language and theme.</source>
        <translation>Die Einstellungen des Editors: Sprache und Farbschema.</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>line %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>There is more text after the last closing bracket.</source>
        <translation>Nach der letzten schließenden Klammer folgt weiterer Text.</translation>
    </message>
    <message>
        <source>The text ends too soon. It was cut off, or a bracket or quote is not closed.</source>
        <translation>Der Text endet zu früh. Er wurde abgeschnitten, oder eine Klammer oder ein Anführungszeichen ist nicht geschlossen.</translation>
    </message>
    <message>
        <source>This is the mark of a merge conflict. Resolve the conflict first.</source>
        <translation>Dies ist die Markierung eines Merge-Konflikts. Lösen Sie zuerst den Konflikt.</translation>
    </message>
    <message>
        <source>This comment is not closed. End it with */.</source>
        <translation>Dieser Kommentar ist nicht geschlossen. Beenden Sie ihn mit */.</translation>
    </message>
    <message>
        <source>Brackets are nested deeper than the limit of %1.</source>
        <translation>Klammern sind tiefer verschachtelt als die Grenze von %1.</translation>
    </message>
    <message>
        <source>There are more values than the limit of %1.</source>
        <translation>Es gibt mehr Werte als die Grenze von %1.</translation>
    </message>
    <message>
        <source>A comma or ] is missing before this.</source>
        <translation>Davor fehlt ein Komma oder ].</translation>
    </message>
    <message>
        <source>A comma or } is missing before this.</source>
        <translation>Davor fehlt ein Komma oder }.</translation>
    </message>
    <message>
        <source>This object has more keys than the limit of %1.</source>
        <translation>Dieses Objekt hat mehr Schlüssel als die Grenze von %1.</translation>
    </message>
    <message>
        <source>A key in straight double quotes belongs here.</source>
        <translation>Hierher gehört ein Schlüssel in geraden doppelten Anführungszeichen.</translation>
    </message>
    <message>
        <source>A colon is missing after the key.</source>
        <translation>Nach dem Schlüssel fehlt ein Doppelpunkt.</translation>
    </message>
    <message>
        <source>This backslash starts no valid escape. In a path, write /.</source>
        <translation>Dieser Backslash beginnt keine gültige Escape-Folge. Schreiben Sie in einem Pfad /.</translation>
    </message>
    <message>
        <source>A closing quote is missing on this line.</source>
        <translation>In dieser Zeile fehlt ein schließendes Anführungszeichen.</translation>
    </message>
    <message>
        <source>A value belongs here. Text goes in straight double quotes.</source>
        <translation>Hierher gehört ein Wert. Text steht in geraden doppelten Anführungszeichen.</translation>
    </message>
    <message>
        <source>%1 is not a value. Write a finite number such as 0.5, true, false, or text in double quotes.</source>
        <translation>%1 ist kein Wert. Schreiben Sie eine endliche Zahl wie 0.5, true, false oder Text in doppelten Anführungszeichen.</translation>
    </message>
    <message>
        <source>The file is over the limit of %1 MB.</source>
        <translation>Die Datei überschreitet die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>This must be %1, not %2.</source>
        <translation>Dies muss %1 sein, nicht %2.</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>text in double quotes</source>
        <translation>Text in doppelten Anführungszeichen</translation>
    </message>
    <message>
        <source>two numbers in square brackets</source>
        <translation>ein Paar Zahlen in eckigen Klammern</translation>
    </message>
    <message>
        <source>three numbers in square brackets</source>
        <translation>ein Tripel Zahlen in eckigen Klammern</translation>
    </message>
    <message>
        <source>There are more items than the limit of %1.</source>
        <translation>Es gibt mehr Elemente als die Grenze von %1.</translation>
    </message>
    <message>
        <source>a finite number</source>
        <translation>eine endliche Zahl</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>a whole number from -2147483648 to 2147483647</source>
        <translation>eine ganze Zahl von -2147483648 bis 2147483647</translation>
    </message>
    <message>
        <source>%1 is not one of: %2.</source>
        <translation>%1 ist keines von: %2.</translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation>eine Liste in eckigen Klammern</translation>
    </message>
    <message>
        <source>an object in curly brackets</source>
        <translation>ein Objekt in geschweiften Klammern</translation>
    </message>
    <message>
        <source>This must be written as [%1].</source>
        <translation>Dies muss als [%1] geschrieben werden.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is given twice. Remove one.</source>
        <translation>Der Schlüssel „%1“ ist zweimal angegeben. Entfernen Sie einen.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is missing.</source>
        <translation>Der Schlüssel „%1“ fehlt.</translation>
    </message>
    <message>
        <source>This must be an object with just one of these keys: %1.</source>
        <translation>Dies muss ein Objekt mit genau einem dieser Schlüssel sein: %1.</translation>
    </message>
    <message>
        <source>a name in double quotes or numbers in square brackets</source>
        <translation>ein Name in doppelten Anführungszeichen oder Zahlen in eckigen Klammern</translation>
    </message>
    <message>
        <source>This is not a Tiltyard project, which has &quot;format&quot;: &quot;tiltyard&quot;.</source>
        <translation>Dies ist kein Tiltyard-Projekt. Ein solches enthält &quot;format&quot;: &quot;tiltyard&quot;.</translation>
    </message>
    <message>
        <source>The file has version %1, and this release reads up to version %2. Open it with a newer Tiltyard.</source>
        <translation>Die Datei hat Version %1, diese Ausgabe liest bis Version %2. Öffnen Sie sie mit einem neueren Tiltyard.</translation>
    </message>
    <message>
        <source>A project must have &quot;version&quot;: %1.</source>
        <translation>Ein Projekt muss &quot;version&quot;: %1 enthalten.</translation>
    </message>
    <message>
        <source>Saving drops comments. To keep one, move it into a &quot;note&quot;.</source>
        <translation>Beim Speichern gehen Kommentare verloren. Um einen zu behalten, verschieben Sie ihn in eine &quot;note&quot;.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>Dies ist ein Ordner oder ein Gerät, keine Datei.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Die Datei lässt sich nicht lesen: %1.</translation>
    </message>
    <message>
        <source>The file cannot be written, and is unchanged: %1.</source>
        <translation>Die Datei lässt sich nicht schreiben und ist unverändert: %1.</translation>
    </message>
    <message>
        <source>The text is not valid %1. Save it as UTF-8.</source>
        <translation>Der Text ist kein gültiges %1. Speichern Sie ihn als UTF-8.</translation>
    </message>
    <message>
        <source>This is not a text file.</source>
        <translation>Dies ist keine Textdatei.</translation>
    </message>
    <message>
        <source>The file is read-only, and is unchanged. Check it out or make it writable.</source>
        <translation>Die Datei ist schreibgeschützt und bleibt unverändert. Checken Sie sie aus, oder heben Sie den Schreibschutz auf.</translation>
    </message>
    <message>
        <source>This symbolic link leads back to itself.</source>
        <translation>Diese symbolische Verknüpfung führt auf sich selbst zurück.</translation>
    </message>
    <message>
        <source>Writing this file would destroy the input %1. Choose another name or folder.</source>
        <translation>Das Schreiben dieser Datei würde die Eingabe %1 zerstören. Wählen Sie einen anderen Namen oder Ordner.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>The encoding &quot;%1&quot; is unknown.</source>
        <translation>Die Kodierung „%1“ ist unbekannt.</translation>
    </message>
    <message>
        <source>The text is not UTF-8, and was read as %1.</source>
        <translation>Der Text ist nicht UTF-8 und wurde als %1 gelesen.</translation>
    </message>
    <message>
        <source>The text is not UTF-8, so the whole file was read as %1. If names look wrong, correct this line or name the file&apos;s encoding.</source>
        <translation>Der Text ist nicht UTF-8, daher wurde die ganze Datei als %1 gelesen. Wenn Namen falsch aussehen, korrigieren Sie diese Zeile, oder nennen Sie die Kodierung der Datei.</translation>
    </message>
</context>
<context>
    <name>FillCommand</name>
    <message>
        <source>Fill with Water</source>
        <translation>Mit Wasser füllen</translation>
    </message>
    <message>
        <source>Press in a basin or a room and drag up, for a water volume that fits its walls.</source>
        <translation>Drücken Sie in einem Becken oder Raum und ziehen Sie nach oben, für ein Wasservolumen, das zu den Wänden passt.</translation>
    </message>
    <message>
        <source>All that is connected</source>
        <translation>Alles Verbundene</translation>
    </message>
    <message>
        <source>One room, up to its doorways</source>
        <translation>Ein Raum, bis zu seinen Türen</translation>
    </message>
    <message>
        <source>Inside a rectangle</source>
        <translation>In einem Rechteck</translation>
    </message>
    <message>
        <source>Inside the selected volume</source>
        <translation>Im ausgewählten Volumen</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Flood</source>
        <translation>Fluten</translation>
    </message>
    <message>
        <source>Widest doorway</source>
        <translation>Breiteste Tür</translation>
    </message>
    <message>
        <source>Press on a floor and drag up. The water runs down stairs and through openings, and becomes a volume that fits the walls. Where it would spill out of the level, it stops rising and the leak is marked in red.</source>
        <translation>Drücken Sie auf einen Boden und ziehen Sie nach oben. Das Wasser läuft Treppen hinab und durch Öffnungen und wird ein Volumen, das zu den Wänden passt. Wo es aus dem Level liefe, steigt es nicht weiter, und das Leck wird rot markiert.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
</context>
<context>
    <name>FillTool</name>
    <message>
        <source>There is no floor under the pointer.</source>
        <translation>Unter dem Zeiger ist kein Boden.</translation>
    </message>
    <message>
        <source>Select a volume, and press on a floor inside it.</source>
        <translation>Wählen Sie ein Volumen, und drücken Sie auf einen Boden darin.</translation>
    </message>
    <message>
        <source>Close the leak, or flood only a room or a rectangle.</source>
        <translation>Schließen Sie das Leck, oder fluten Sie nur einen Raum oder ein Rechteck.</translation>
    </message>
    <message>
        <source>There is no room for water there. Drag upwards from a floor.</source>
        <translation>Dort ist kein Platz für Wasser. Ziehen Sie von einem Boden nach oben.</translation>
    </message>
    <message>
        <source>Fill with water</source>
        <translation>Mit Wasser füllen</translation>
    </message>
    <message>
        <source>The water is %1 m deep. Any deeper, it would spill.</source>
        <translation>Das Wasser ist %1 m tief. Tiefer liefe es über.</translation>
    </message>
    <message>
        <source>Spills here above %1 m</source>
        <translation>Läuft hier ab %1 m über</translation>
    </message>
    <message>
        <source>Runs out here</source>
        <translation>Läuft hier aus</translation>
    </message>
    <message>
        <source>The water rises no further: it would spill along the red line.</source>
        <translation>Das Wasser steigt nicht weiter: Es liefe entlang der roten Linie über.</translation>
    </message>
    <message>
        <source>No water stays here: it runs out along the red line.</source>
        <translation>Hier bleibt kein Wasser: Es läuft entlang der roten Linie aus.</translation>
    </message>
    <message>
        <source>%1 m deep…</source>
        <translation>%1 m tief…</translation>
    </message>
    <message>
        <source>%1 m deep</source>
        <translation>%1 m tief</translation>
    </message>
    <message>
        <source>Move up for the height of the water, and release or click. Ctrl switches snapping. Esc cancels.</source>
        <translation>Bewegen Sie die Maus für die Wasserhöhe nach oben, und lassen Sie los oder klicken Sie. Strg schaltet das Einrasten um. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Press on a floor inside the rectangle and drag up, or drag out another from outside it.</source>
        <translation>Drücken Sie auf einen Boden im Rechteck und ziehen Sie nach oben, oder ziehen Sie außerhalb ein neues auf.</translation>
    </message>
    <message>
        <source>Drag from corner to corner of the part to flood.</source>
        <translation>Ziehen Sie von Ecke zu Ecke des Teils, der geflutet werden soll.</translation>
    </message>
    <message>
        <source>Press on a floor inside the selected volume, and drag up.</source>
        <translation>Drücken Sie auf einen Boden im ausgewählten Volumen, und ziehen Sie nach oben.</translation>
    </message>
    <message>
        <source>Press on the floor of a basin or a room, and drag up.</source>
        <translation>Drücken Sie auf den Boden eines Beckens oder Raums, und ziehen Sie nach oben.</translation>
    </message>
</context>
<context>
    <name>Flight</name>
    <message>
        <source>%1 starts %2 m inside %3, and will be pushed out. Move it clear.</source>
        <translation>%1 beginnt %2 m tief in %3 und wird herausgedrückt. Setzen Sie ihn frei.</translation>
    </message>
    <message>
        <source>Move the flyer clear</source>
        <translation>Flieger freisetzen</translation>
    </message>
    <message>
        <source>The goal of %1 is inside %2, where it cannot fly. Move the goal clear.</source>
        <translation>Das Ziel von %1 liegt in %2, wohin er nicht fliegen kann. Setzen Sie das Ziel frei.</translation>
    </message>
    <message>
        <source>Move the goal clear</source>
        <translation>Ziel freisetzen</translation>
    </message>
    <message>
        <source>Set it to %1</source>
        <translation>Auf %1 setzen</translation>
    </message>
    <message>
        <source>With a speed limit of 0, %1 never moves and so never arrives. Raise it.</source>
        <translation>Mit einem Tempolimit von 0 bewegt sich %1 nie und kommt nie an. Erhöhen Sie es.</translation>
    </message>
    <message>
        <source>With an acceleration of 0, %1 never moves and so never arrives. Raise it.</source>
        <translation>Mit einer Beschleunigung von 0 bewegt sich %1 nie und kommt nie an. Erhöhen Sie sie.</translation>
    </message>
    <message>
        <source>With a turn rate of 0, %1 never arrives at a goal that it does not start facing. Raise it.</source>
        <translation>Mit einer Drehrate von 0 erreicht %1 nie ein Ziel, auf das er nicht von Anfang an blickt. Erhöhen Sie sie.</translation>
    </message>
    <message>
        <source>With an arrive distance of 0, %1 never arrives unless it passes exactly through the goal. Raise it.</source>
        <translation>Mit einem Ankunftsabstand von 0 kommt %1 nur an, wenn er genau den Punkt trifft. Erhöhen Sie ihn.</translation>
    </message>
    <message>
        <source>%1 never arrives at %2: their bodies touch %3 m apart, and its arrive distance is %4 m. Raise that.</source>
        <translation>%1 kommt nie bei %2 an: Ihre Körper berühren sich bei %3 m Abstand, und sein Ankunftsabstand ist %4 m. Erhöhen Sie diesen.</translation>
    </message>
    <message>
        <source>Raise the arrive distance</source>
        <translation>Ankunftsabstand erhöhen</translation>
    </message>
    <message>
        <source>%1 circles this goal and never arrives, even in open air. Raise its wrong-direction braking, turn rate or arrive distance.</source>
        <translation>%1 umkreist dieses Ziel und kommt selbst in freier Luft nie an. Erhöhen Sie Richtungsbremse, Drehrate oder Ankunftsabstand.</translation>
    </message>
    <message>
        <source>%1 never arrives at this goal, even in open air. Raise its pitch limit, deceleration or arrive distance.</source>
        <translation>%1 erreicht dieses Ziel selbst in freier Luft nie. Erhöhen Sie Neigungsgrenze, Verzögerung oder Ankunftsabstand.</translation>
    </message>
    <message>
        <source>%1 is %2 m wide and %3 m tall, too big for the gap beside %4 on its straight way to this goal. Widen the gap or make the flyer smaller.</source>
        <translation>%1 ist %2 m breit und %3 m hoch, zu groß für die Lücke neben %4 auf dem geraden Weg zu diesem Ziel. Weiten Sie die Lücke oder verkleinern Sie den Flieger.</translation>
    </message>
    <message>
        <source>%1 is %2 m wide and %3 m tall, too big for the gaps that take a smaller flyer past %4 to this goal. Widen one or make the flyer smaller.</source>
        <translation>%1 ist %2 m breit und %3 m hoch, zu groß für die Lücken, durch die ein kleinerer Flieger an %4 vorbei zu diesem Ziel käme. Weiten Sie eine oder verkleinern Sie den Flieger.</translation>
    </message>
    <message>
        <source>%1 has no goal to reach. Add a step with a goal to its script.</source>
        <translation>%1 hat kein Ziel. Fügen Sie seinem Skript einen Schritt mit einem Ziel hinzu.</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>With an arrive distance of %1 m it would have come near enough.</source>
        <translation>Mit einem Ankunftsabstand von %1 m wäre er nah genug gekommen.</translation>
    </message>
    <message>
        <source>%1 goes over %2: that way is %3 m from its height, and the way under is %4 m.</source>
        <translation>%1 fliegt über %2: Dieser Weg liegt %3 m von seiner Höhe entfernt, der Weg darunter %4 m.</translation>
    </message>
    <message>
        <source>%1 goes under %2: that way is %3 m from its height, and the way over is %4 m.</source>
        <translation>%1 fliegt unter %2 hindurch: Dieser Weg liegt %3 m von seiner Höhe entfernt, der Weg darüber %4 m.</translation>
    </message>
    <message>
        <source>%1 goes over %2, %3 m from its height: it can reach no way under.</source>
        <translation>%1 fliegt über %2, %3 m von seiner Höhe entfernt: Er erreicht keinen Weg darunter.</translation>
    </message>
    <message>
        <source>%1 goes under %2, %3 m from its height: it can reach no way over.</source>
        <translation>%1 fliegt unter %2 hindurch, %3 m von seiner Höhe entfernt: Er erreicht keinen Weg darüber.</translation>
    </message>
    <message>
        <source>%1 can pass neither over nor under %2. It turns %3 degrees left, to an opening %4 m away.</source>
        <translation>%1 kommt weder über noch unter %2 vorbei. Er dreht %3 Grad nach links, zu einer Öffnung in %4 m.</translation>
    </message>
    <message>
        <source>%1 can pass neither over nor under %2. It turns %3 degrees right, to an opening %4 m away.</source>
        <translation>%1 kommt weder über noch unter %2 vorbei. Er dreht %3 Grad nach rechts, zu einer Öffnung in %4 m.</translation>
    </message>
    <message>
        <source>%1 can pass neither over nor under %2. It turns %3 degrees left, the first heading that is free.</source>
        <translation>%1 kommt weder über noch unter %2 vorbei. Er dreht %3 Grad nach links, auf den ersten freien Kurs.</translation>
    </message>
    <message>
        <source>%1 can pass neither over nor under %2. It turns %3 degrees right, the first heading that is free.</source>
        <translation>%1 kommt weder über noch unter %2 vorbei. Er dreht %3 Grad nach rechts, auf den ersten freien Kurs.</translation>
    </message>
    <message>
        <source>%1 came within its arrive distance of %2 m, at %3 m/s.</source>
        <translation>%1 kam mit %3 m/s in seinen Ankunftsabstand von %2 m.</translation>
    </message>
    <message>
        <source>%1 cannot move: its acceleration or its speed limit is 0.</source>
        <translation>%1 kann sich nicht bewegen: Seine Beschleunigung oder sein Tempolimit ist 0.</translation>
    </message>
    <message>
        <source>%1 has come no nearer to its goal than %2 m for 3 s. The last thing in its way was %3.</source>
        <translation>%1 ist seinem Ziel seit 3 s nicht näher als %2 m gekommen. Zuletzt stand %3 im Weg.</translation>
    </message>
    <message>
        <source>%1 has come no nearer to its goal than %2 m for 3 s, with nothing in its way.</source>
        <translation>%1 ist seinem Ziel seit 3 s nicht näher als %2 m gekommen, ohne dass etwas im Weg stand.</translation>
    </message>
    <message>
        <source>%1 flew a full lap round its goal and found no way in. The last thing in its way was %2.</source>
        <translation>%1 flog eine volle Runde um sein Ziel und fand keinen Weg hinein. Zuletzt stand %2 im Weg.</translation>
    </message>
    <message>
        <source>%1 flew a full lap round its goal and came no nearer than %2 m. It turns too wide: raise its wrong-direction braking or its turn rate.</source>
        <translation>%1 flog eine volle Runde um sein Ziel und kam nicht näher als %2 m. Er wendet zu weit: Erhöhen Sie seine Richtungsbremse oder Drehrate.</translation>
    </message>
    <message>
        <source>KAI defaults</source>
        <translation>KAI-Standard</translation>
    </message>
    <message>
        <source>The figures of the KAI library for GZDoom, at 32 units a metre.</source>
        <translation>Die Werte der KAI-Bibliothek für GZDoom, bei 32 Einheiten je Meter.</translation>
    </message>
    <message>
        <source>Nimble</source>
        <translation>Wendig</translation>
    </message>
    <message>
        <source>Small and quick. It turns and stops almost at once.</source>
        <translation>Klein und flink. Er wendet und stoppt fast sofort.</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Big and slow to respond. It swings wide and needs room to stop.</source>
        <translation>Groß und träge. Er fliegt weite Bögen und braucht Platz zum Bremsen.</translation>
    </message>
    <message>
        <source>This goal overrides the patrol that %1 is given at the same time, so it never visits its patrol points.</source>
        <translation>Dieses Ziel hebt die Patrouille auf, die %1 zur selben Zeit erhält, daher werden die Patrouillenpunkte nie besucht.</translation>
    </message>
    <message>
        <source>This threat overrides the patrol that %1 is given at the same time, so it never visits its patrol points.</source>
        <translation>Diese Bedrohung hebt die Patrouille auf, die %1 zur selben Zeit erhält, daher werden die Patrouillenpunkte nie besucht.</translation>
    </message>
    <message>
        <source>Remove the goal</source>
        <translation>Das Ziel entfernen</translation>
    </message>
    <message>
        <source>Remove the threat</source>
        <translation>Die Bedrohung entfernen</translation>
    </message>
    <message>
        <source>The flyers&apos; routes take too long to check, so this goal and those after it were not. Play the scenario to try them.</source>
        <translation>Die Prüfung der Fliegerrouten dauert zu lange, daher wurden dieses Ziel und die folgenden nicht geprüft. Spielen Sie das Szenario ab, um sie zu erproben.</translation>
    </message>
    <message>
        <source>%1 goes round %2, %3 m ahead, on a route of %4 m to its goal.</source>
        <translation>%1 fliegt um %2 herum, %3 m voraus, auf einer Route von %4 m zu seinem Ziel.</translation>
    </message>
    <message>
        <source>%1 goes over %2, %3 m ahead, on a route of %4 m to its goal.</source>
        <translation>%1 fliegt über %2 hinweg, %3 m voraus, auf einer Route von %4 m zu seinem Ziel.</translation>
    </message>
    <message>
        <source>%1 goes under %2, %3 m ahead, on a route of %4 m to its goal.</source>
        <translation>%1 fliegt unter %2 hindurch, %3 m voraus, auf einer Route von %4 m zu seinem Ziel.</translation>
    </message>
    <message>
        <source>%1 flew into %2, who was invulnerable.</source>
        <translation>%1 flog in %2, der unverwundbar war.</translation>
    </message>
    <message>
        <source>%1 flew into %2 within the arc of an open parry window.</source>
        <translation>%1 flog in %2, im Winkel eines offenen Paradefensters.</translation>
    </message>
    <message>
        <source>%1 flew into %2 within the arc of a raised guard.</source>
        <translation>%1 flog in %2, im Winkel einer erhobenen Deckung.</translation>
    </message>
    <message>
        <source>%1 flew into %2, which it is chasing. Its contact attack does %3 damage, and is ready again in %4 s.</source>
        <translation>%1 flog in %2, den er verfolgt. Sein Kontaktangriff macht %3 Schaden und ist in %4 s wieder bereit.</translation>
    </message>
</context>
<context>
    <name>FlightDrawing</name>
    <message>
        <source>arrives at %1 s</source>
        <translation>kommt bei %1 s an</translation>
    </message>
    <message>
        <source>stuck at %1 s</source>
        <translation>steckt bei %1 s fest</translation>
    </message>
    <message>
        <source>circling at %1 s</source>
        <translation>kreist bei %1 s</translation>
    </message>
    <message>
        <source>over</source>
        <translation>darüber</translation>
    </message>
    <message>
        <source>under</source>
        <translation>darunter</translation>
    </message>
    <message>
        <source>round to the left</source>
        <translation>links herum</translation>
    </message>
    <message>
        <source>round to the right</source>
        <translation>rechts herum</translation>
    </message>
    <message>
        <source>over at %1 m: chosen</source>
        <translation>darüber bei %1 m: gewählt</translation>
    </message>
    <message>
        <source>over at %1 m</source>
        <translation>darüber bei %1 m</translation>
    </message>
    <message>
        <source>under at %1 m: chosen</source>
        <translation>darunter bei %1 m: gewählt</translation>
    </message>
    <message>
        <source>under at %1 m</source>
        <translation>darunter bei %1 m</translation>
    </message>
    <message>
        <source>%1 m/s</source>
        <translation>%1 m/s</translation>
    </message>
    <message>
        <source>thrust</source>
        <translation>Schub</translation>
    </message>
    <message>
        <source>braking</source>
        <translation>Bremsung</translation>
    </message>
    <message>
        <source>blocked by %1</source>
        <translation>blockiert von %1</translation>
    </message>
    <message>
        <source>detour %1° left</source>
        <translation>Umweg %1° links</translation>
    </message>
    <message>
        <source>detour %1° right</source>
        <translation>Umweg %1° rechts</translation>
    </message>
    <message>
        <source>Arrives after %1 s</source>
        <translation>Kommt nach %1 s an</translation>
    </message>
    <message>
        <source>Stuck after %1 s</source>
        <translation>Steckt nach %1 s fest</translation>
    </message>
    <message>
        <source>Circles the goal after %1 s</source>
        <translation>Umkreist das Ziel nach %1 s</translation>
    </message>
    <message>
        <source>Still on its way when the time is up</source>
        <translation>Noch unterwegs, wenn die Zeit um ist</translation>
    </message>
    <message>
        <source>No room for the flyer</source>
        <translation>Kein Platz für den Flieger</translation>
    </message>
    <message>
        <source>Outside the level</source>
        <translation>Außerhalb des Levels</translation>
    </message>
</context>
<context>
    <name>FlightRule</name>
    <message>
        <source>Look ahead</source>
        <translation>Vorausschauend</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>Geplant</translation>
    </message>
</context>
<context>
    <name>Gamepad</name>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Left stick click</source>
        <translation>Linken Stick drücken</translation>
    </message>
    <message>
        <source>Right stick click</source>
        <translation>Rechten Stick drücken</translation>
    </message>
    <message>
        <source>Left bumper</source>
        <translation>Linke Schultertaste</translation>
    </message>
    <message>
        <source>Right bumper</source>
        <translation>Rechte Schultertaste</translation>
    </message>
    <message>
        <source>D-pad up</source>
        <translation>Steuerkreuz oben</translation>
    </message>
    <message>
        <source>D-pad down</source>
        <translation>Steuerkreuz unten</translation>
    </message>
    <message>
        <source>D-pad left</source>
        <translation>Steuerkreuz links</translation>
    </message>
    <message>
        <source>D-pad right</source>
        <translation>Steuerkreuz rechts</translation>
    </message>
    <message>
        <source>Left trigger</source>
        <translation>Linker Trigger</translation>
    </message>
    <message>
        <source>Right trigger</source>
        <translation>Rechter Trigger</translation>
    </message>
</context>
<context>
    <name>GraphModel</name>
    <message>
        <source>no %1</source>
        <translation>kein %1</translation>
    </message>
</context>
<context>
    <name>Hand</name>
    <message>
        <source>Right hand</source>
        <translation>Rechte Hand</translation>
    </message>
    <message>
        <source>Left hand</source>
        <translation>Linke Hand</translation>
    </message>
    <message>
        <source>Both hands</source>
        <translation>Beide Hände</translation>
    </message>
</context>
<context>
    <name>HelpCommands</name>
    <message>
        <source>Search Commands…</source>
        <translation>Befehle suchen…</translation>
    </message>
    <message>
        <source>Finds any command by its name.</source>
        <translation>Findet jeden Befehl über seinen Namen.</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Opens the manual at this workspace&apos;s page.</source>
        <translation>Öffnet das Handbuch auf der Seite dieses Arbeitsbereichs.</translation>
    </message>
    <message>
        <source>Ten-Minute Tutorial</source>
        <translation>Einführung in zehn Minuten</translation>
    </message>
    <message>
        <source>Mouse and Keys</source>
        <translation>Maus und Tasten</translation>
    </message>
    <message>
        <source>The camera&apos;s controls and the keyboard shortcuts.</source>
        <translation>Die Steuerung der Kamera und die Tastenkürzel.</translation>
    </message>
    <message>
        <source>About Tiltyard</source>
        <translation>Über Tiltyard</translation>
    </message>
    <message>
        <source>Tiltyard %1

An editor for volumes, weapons, attack tables and flyers.
It runs on Qt %2.</source>
        <translation>Tiltyard %1

Ein Editor für Volumen, Waffen, Angriffstabellen und Flieger.
Er läuft auf Qt %2.</translation>
    </message>
</context>
<context>
    <name>HitDirection</name>
    <message>
        <source>Front</source>
        <translation>Vorn</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
</context>
<context>
    <name>HitStrength</name>
    <message>
        <source>Flinch</source>
        <translation>Zucken</translation>
    </message>
    <message>
        <source>Stagger</source>
        <translation>Taumeln</translation>
    </message>
    <message>
        <source>Knock-down</source>
        <translation>Niederschlag</translation>
    </message>
</context>
<context>
    <name>Hud</name>
    <message>
        <source>unarmed</source>
        <translation>unbewaffnet</translation>
    </message>
    <message>
        <source>guard %1</source>
        <translation>Deckung %1</translation>
    </message>
    <message>
        <source>stunned</source>
        <translation>betäubt</translation>
    </message>
    <message>
        <source>No attack in this cell</source>
        <translation>Kein Angriff in dieser Zelle</translation>
    </message>
    <message>
        <source>Attack in this cell: %1</source>
        <translation>Angriff in dieser Zelle: %1</translation>
    </message>
    <message>
        <source>Location: %1</source>
        <translation>Ort: %1</translation>
    </message>
    <message>
        <source>%1: %2 health</source>
        <translation>%1: %2 Gesundheit</translation>
    </message>
    <message>
        <source>%1 is dead</source>
        <translation>%1 ist tot</translation>
    </message>
    <message>
        <source>%1 + %2 + %3: %4</source>
        <translation>%1 + %2 + %3: %4</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>Esc gives the mouse back</source>
        <translation>Esc gibt die Maus frei</translation>
    </message>
    <message>
        <source>%1: %2 or %3</source>
        <translation>%1: %2 oder %3</translation>
    </message>
    <message>
        <source>Left stick</source>
        <translation>Linker Stick</translation>
    </message>
    <message>
        <source>Right stick</source>
        <translation>Rechter Stick</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Maus</translation>
    </message>
    <message>
        <source>Esc or Start stops playing</source>
        <translation>Esc oder Start beendet das Spiel</translation>
    </message>
</context>
<context>
    <name>HumanoidDrawer</name>
    <message>
        <source>No joint</source>
        <translation>Kein Gelenk</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>Quelle: %1</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>A stored model is of another version. Export it again.</source>
        <translation>Ein gespeichertes Modell hat eine andere Version. Exportieren Sie es erneut.</translation>
    </message>
    <message>
        <source>A stored model is damaged or cut short. Export it again.</source>
        <translation>Ein gespeichertes Modell ist beschädigt oder unvollständig. Exportieren Sie es erneut.</translation>
    </message>
    <message>
        <source>change %1: %2 -&gt; %3</source>
        <translation>ändern %1: %2 -&gt; %3</translation>
    </message>
    <message>
        <source>add %1</source>
        <translation>hinzufügen %1</translation>
    </message>
    <message>
        <source>remove %1</source>
        <translation>entfernen %1</translation>
    </message>
    <message>
        <source>The program &quot;%1&quot;, which reads models, does not start. Install Tiltyard again.</source>
        <translation>Das Programm „%1“, das Modelle liest, startet nicht. Installieren Sie Tiltyard erneut.</translation>
    </message>
    <message>
        <source>Reading it takes more than %1 s. It is damaged or too large.</source>
        <translation>Das Lesen dauert länger als %1 s. Die Datei ist beschädigt oder zu groß.</translation>
    </message>
    <message>
        <source>The reader of this format crashed on it. Export it again, as glTF if you can.</source>
        <translation>Der Leser dieses Formats ist daran abgestürzt. Exportieren Sie die Datei erneut, möglichst als glTF.</translation>
    </message>
    <message>
        <source>The file is cut short. Export or copy it again.</source>
        <translation>Die Datei ist unvollständig. Exportieren oder kopieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>byte %1</source>
        <translation>Byte %1</translation>
    </message>
    <message>
        <source>Only glTF 2 can be read. Export the model again as glTF 2.</source>
        <translation>Nur glTF 2 lässt sich lesen. Exportieren Sie das Modell erneut als glTF 2.</translation>
    </message>
    <message>
        <source>Its JSON is nested more than %1 deep.</source>
        <translation>Ihr JSON ist mehr als %1 Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>Its JSON is broken or cut short. Export or copy it again.</source>
        <translation>Ihr JSON ist defekt oder unvollständig. Exportieren oder kopieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>It needs the glTF extension %1, which cannot be read. Export it without that.</source>
        <translation>Sie braucht die glTF-Erweiterung %1, die sich nicht lesen lässt. Exportieren Sie sie ohne diese.</translation>
    </message>
    <message>
        <source>Its data file &quot;%1&quot; is missing. Put that beside the model.</source>
        <translation>Ihre Datendatei „%1“ fehlt. Legen Sie diese neben das Modell.</translation>
    </message>
    <message>
        <source>buffer %1</source>
        <translation>Puffer %1</translation>
    </message>
    <message>
        <source>data file &quot;%1&quot;</source>
        <translation>Datendatei „%1“</translation>
    </message>
    <message>
        <source>It is missing or does not fit its data. Export the model again.</source>
        <translation>Der Eintrag fehlt oder passt nicht zu seinen Daten. Exportieren Sie das Modell erneut.</translation>
    </message>
    <message>
        <source>%1, entry %2</source>
        <translation>%1, Eintrag %2</translation>
    </message>
    <message>
        <source>Only joints are animated: keys for &quot;%1&quot; are left out.</source>
        <translation>Nur Gelenke werden animiert: Keyframes für „%1“ entfallen.</translation>
    </message>
    <message>
        <source>The material file &quot;%1&quot; is missing. Put it beside the model.</source>
        <translation>Die Materialdatei „%1“ fehlt. Legen Sie sie neben das Modell.</translation>
    </message>
    <message>
        <source>The file is empty. Export or copy it again.</source>
        <translation>Die Datei ist leer. Exportieren oder kopieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>This is a Git LFS pointer, not the model. Run &quot;git lfs pull&quot;.</source>
        <translation>Dies ist ein Git-LFS-Zeiger, nicht das Modell. Führen Sie „git lfs pull“ aus.</translation>
    </message>
    <message>
        <source>It holds no triangles, joints or clips. Export it again with the model selected.</source>
        <translation>Sie enthält keine Dreiecke, Gelenke oder Clips. Exportieren Sie erneut mit ausgewähltem Modell.</translation>
    </message>
    <message>
        <source>The file is damaged or cut short (%1). Export or copy it again.</source>
        <translation>Die Datei ist beschädigt oder unvollständig (%1). Exportieren oder kopieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>It cannot be read. Check that it is a file and that you may open it.</source>
        <translation>Sie lässt sich nicht lesen. Prüfen Sie, ob es eine Datei ist und Sie sie öffnen dürfen.</translation>
    </message>
    <message>
        <source>There is no such file. Locate it, or put it back.</source>
        <translation>Diese Datei gibt es nicht. Suchen Sie sie oder legen Sie sie zurück.</translation>
    </message>
    <message>
        <source>Reading it takes more than %1 MB of memory. It is damaged or too large.</source>
        <translation>Das Lesen braucht mehr als %1 MB Speicher. Die Datei ist beschädigt oder zu groß.</translation>
    </message>
    <message>
        <source>The texture &quot;%1&quot; is missing or is in an unsupported format. Put it beside the model.</source>
        <translation>Die Textur „%1“ fehlt oder ist kein gängiges Bild. Legen Sie sie neben das Modell.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is larger than the limit of %2 MB. Split the model or simplify it.</source>
        <translation>„%1“ überschreitet die Grenze von %2 MB. Teilen oder vereinfachen Sie das Modell.</translation>
    </message>
    <message>
        <source>It has more than %1 nodes, or nests them more than %2 deep. Join some.</source>
        <translation>Sie hat mehr als %1 Knoten oder verschachtelt sie mehr als %2 Ebenen tief. Fassen Sie einige zusammen.</translation>
    </message>
    <message>
        <source>It has more than %1 triangles. Split the model or simplify it.</source>
        <translation>Sie hat mehr als %1 Dreiecke. Teilen oder vereinfachen Sie das Modell.</translation>
    </message>
    <message>
        <source>A number is not finite or is far too large. Fix it and export again.</source>
        <translation>Eine Zahl ist nicht endlich oder viel zu groß. Berichtigen Sie sie und exportieren Sie erneut.</translation>
    </message>
    <message>
        <source>node &quot;%1&quot;</source>
        <translation>Knoten „%1“</translation>
    </message>
    <message>
        <source>mesh &quot;%1&quot;</source>
        <translation>Netz „%1“</translation>
    </message>
    <message>
        <source>A key is not finite, out of order or later than %1 s. Fix it and export again.</source>
        <translation>Ein Keyframe ist nicht endlich, außer der Reihe oder später als %1 s. Berichtigen Sie ihn und exportieren Sie erneut.</translation>
    </message>
    <message>
        <source>clip &quot;%1&quot;</source>
        <translation>Clip „%1“</translation>
    </message>
    <message>
        <source>None of its triangles has any area, so it is invisible.</source>
        <translation>Keines seiner Dreiecke hat eine Fläche, daher wird nichts zu sehen sein.</translation>
    </message>
    <message>
        <source>It is %1 m long. If it was saved in centimetres, give it a scale of 0.01.</source>
        <translation>Es ist %1 m lang. Wurde es in Zentimetern gespeichert, geben Sie ihm die Skalierung 0,01.</translation>
    </message>
    <message>
        <source>It is only %1 cm long. If it was scaled down twice, give it a scale of 100.</source>
        <translation>Es ist nur %1 cm lang. Wurde es zweimal verkleinert, geben Sie ihm die Skalierung 100.</translation>
    </message>
    <message>
        <source>There is no such built-in model. Choose one of %1.</source>
        <translation>Dieses eingebaute Modell gibt es nicht. Wählen Sie eines von %1.</translation>
    </message>
    <message>
        <source>Reading it was cancelled.</source>
        <translation>Das Lesen wurde abgebrochen.</translation>
    </message>
    <message>
        <source>This file was skipped, since only the CSV files of a folder are imported.</source>
        <translation>Diese Datei wurde übersprungen, da aus einem Ordner nur CSV-Dateien importiert werden.</translation>
    </message>
    <message>
        <source>The files &quot;%1&quot; and &quot;%2&quot; are for the same list, and disagree about %3. Nothing was imported. Import only one of them.</source>
        <translation>Die Dateien „%1“ und „%2“ gehören zur selben Liste und widersprechen sich bei %3. Nichts wurde importiert. Importieren Sie nur eine davon.</translation>
    </message>
    <message>
        <source>The files &quot;%1&quot; and &quot;%2&quot; are both for the list %3. The rows of both are taken.</source>
        <translation>Die Dateien „%1“ und „%2“ gehören beide zur Liste %3. Die Zeilen beider werden übernommen.</translation>
    </message>
    <message>
        <source>There is no CSV file in this folder.</source>
        <translation>In diesem Ordner gibt es keine CSV-Datei.</translation>
    </message>
    <message>
        <source>It uses a part of its format that cannot be read (%1). Export it again, as glTF if you can.</source>
        <translation>Sie nutzt einen Teil ihres Formats, der nicht gelesen werden kann (%1). Exportieren Sie sie erneut, möglichst als glTF.</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>a count</source>
        <translation>eine Anzahl</translation>
    </message>
    <message>
        <source>The file ends where %1 should be. Export it again.</source>
        <translation>Die Datei endet, wo %1 stehen sollte. Exportieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>There is &quot;%1&quot; where %2 should be. Export it again.</source>
        <translation>Dort steht „%1“, wo %2 stehen sollte. Exportieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>JOINT, End Site or a closing brace</source>
        <translation>JOINT, End Site oder eine schließende Klammer</translation>
    </message>
    <message>
        <source>a channel such as Xrotation</source>
        <translation>ein Kanal wie Xrotation</translation>
    </message>
    <message>
        <source>The frame time must be above 0.</source>
        <translation>Die Frame-Dauer muss über 0 liegen.</translation>
    </message>
    <message>
        <source>The number of values in this frame is %1, and that of the channels is %2. Export it again.</source>
        <translation>Die Zahl der Werte in diesem Frame ist %1, die der Kanäle %2. Exportieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>Its header gives the number of frames as %1, but it has %2.</source>
        <translation>Ihr Kopf nennt %1 Frames, sie hat aber %2.</translation>
    </message>
    <message>
        <source>Its XML is broken or cut short. Export or copy it again.</source>
        <translation>Ihr XML ist beschädigt oder abgeschnitten. Exportieren oder kopieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>It is Collada %1, which is too old to be read. Export it again as Collada 1.4 or later, or as glTF.</source>
        <translation>Sie ist Collada %1 und damit zu alt. Exportieren Sie sie erneut als Collada 1.4 oder neuer, oder als glTF.</translation>
    </message>
    <message>
        <source>Holes in polygons are filled, in &quot;%1&quot;. Triangulate on export.</source>
        <translation>Löcher in Polygonen werden gefüllt, in „%1“. Triangulieren Sie beim Export.</translation>
    </message>
    <message>
        <source>The mesh &quot;%1&quot; is not in the file, and is left out. Export it again as one file.</source>
        <translation>Das Mesh „%1“ ist nicht in der Datei und wird ausgelassen. Exportieren Sie alles als eine Datei.</translation>
    </message>
    <message>
        <source>Eased keys, held keys and turns about several axes play straight from key to key, on %1. Bake the animation on export.</source>
        <translation>Weiche Keys, gehaltene Keys und Drehungen um mehrere Achsen laufen geradlinig von Key zu Key, bei %1. Backen Sie die Animation beim Export.</translation>
    </message>
    <message>
        <source>A skew is left out, on %1. Apply it to the mesh before export.</source>
        <translation>Eine Scherung wird ausgelassen, bei %1. Wenden Sie sie vor dem Export auf das Mesh an.</translation>
    </message>
    <message>
        <source>Keys with automatic tangents or repeats play only roughly as authored, on %1. Bake the animation on export.</source>
        <translation>Keys mit automatischen Tangenten oder Wiederholungen laufen nur ungefähr wie erstellt, bei %1. Backen Sie die Animation beim Export.</translation>
    </message>
    <message>
        <source>Animation layers are not blended, on %1. Merge the layers, or bake the animation on export.</source>
        <translation>Animationsebenen werden nicht gemischt, bei %1. Vereinen Sie die Ebenen, oder backen Sie die Animation beim Export.</translation>
    </message>
    <message>
        <source>Constraints are left out, on %1. Bake the animation on export.</source>
        <translation>Constraints werden ausgelassen, bei %1. Backen Sie die Animation beim Export.</translation>
    </message>
    <message>
        <source>A parent&apos;s uneven scale cannot be compensated exactly, on %1. Scale the parent evenly, or turn scale compensation off.</source>
        <translation>Die ungleichmäßige Skalierung eines Elternknotens lässt sich nicht genau ausgleichen, bei %1. Skalieren Sie ihn gleichmäßig, oder schalten Sie den Ausgleich ab.</translation>
    </message>
    <message>
        <source>It is FBX %1, which is too old to be read. Export it again as FBX 2011 or later, or as glTF.</source>
        <translation>Sie ist FBX %1 und damit zu alt. Exportieren Sie sie erneut als FBX 2011 oder neuer, oder als glTF.</translation>
    </message>
    <message>
        <source>Some of its nodes cannot be read, so pivots and eased keys may play wrongly. Export it again, as glTF if you can.</source>
        <translation>Einige Knoten können nicht gelesen werden, daher laufen Drehpunkte und weiche Keys vielleicht falsch. Exportieren Sie sie erneut, möglichst als glTF.</translation>
    </message>
    <message>
        <source>This node is its own ancestor, so the file is damaged. Export it again.</source>
        <translation>Dieser Knoten ist sein eigener Vorfahr, die Datei ist also beschädigt. Exportieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>Its humanoid map puts &quot;%1&quot; on a node that is not in the scene.</source>
        <translation>Ihre Humanoid-Zuordnung legt „%1“ auf einen Knoten, der nicht in der Szene ist.</translation>
    </message>
    <message>
        <source>This is not a glTF, GLB, VRM, FBX, Collada, OBJ or BVH file. Export it as one of those.</source>
        <translation>Dies ist keine glTF-, GLB-, VRM-, FBX-, Collada-, OBJ- oder BVH-Datei. Exportieren Sie sie in einem dieser Formate.</translation>
    </message>
    <message>
        <source>Names such as &quot;%1&quot; are not UTF-8, and were read as Latin-1. If they look wrong, export the file again in UTF-8, or as glTF.</source>
        <translation>Namen wie „%1“ sind nicht UTF-8 und wurden als Latin-1 gelesen. Wenn sie falsch aussehen, exportieren Sie die Datei erneut in UTF-8 oder als glTF.</translation>
    </message>
    <message>
        <source>Keys for &quot;%1&quot; are left out, as the scene has no such joint. Export it with the model.</source>
        <translation>Keys für „%1“ werden ausgelassen, da die Szene kein solches Gelenk hat. Exportieren Sie es mit dem Modell.</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n other joint(s)</source>
        <translation>
            <numerusform>%1 und %n weiteres Gelenk</numerusform>
            <numerusform>%1 und %n weitere Gelenke</numerusform>
        </translation>
    </message>
    <message>
        <source>vertex colours that are all black or lie under a texture</source>
        <translation>Vertexfarben, die ganz schwarz sind oder unter einer Textur liegen</translation>
    </message>
    <message>
        <source>morph targets</source>
        <translation>Morph-Targets</translation>
    </message>
    <message>
        <source>the material extension %1</source>
        <translation>die Materialerweiterung %1</translation>
    </message>
    <message>
        <source>texture %1, which cannot be read</source>
        <translation>die Textur %1, die sich nicht lesen lässt</translation>
    </message>
    <message>
        <source>the damaged UV sets or tangents of &quot;%1&quot;</source>
        <translation>die beschädigten UV-Sätze oder Tangenten von „%1“</translation>
    </message>
    <message>
        <source>further sets of vertex colours</source>
        <translation>weitere Sätze von Vertexfarben</translation>
    </message>
    <message>
        <source>material variants</source>
        <translation>Materialvarianten</translation>
    </message>
    <message>
        <source>points and lines</source>
        <translation>Punkte und Linien</translation>
    </message>
    <message>
        <source>the texture &quot;%1&quot;, for which glTF has no slot</source>
        <translation>die Textur „%1“, für die glTF keinen Platz hat</translation>
    </message>
    <message>
        <source>the texture &quot;%1&quot;, which was not found</source>
        <translation>die Textur „%1“, die nicht gefunden wurde</translation>
    </message>
</context>
<context>
    <name>InspectedRecords</name>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>%1 zurücksetzen</translation>
    </message>
</context>
<context>
    <name>JointPickTool</name>
    <message>
        <source>Clear %1</source>
        <translation>%1 leeren</translation>
    </message>
    <message>
        <source>Map %1</source>
        <translation>%1 zuordnen</translation>
    </message>
    <message>
        <source>Click the joint for the selected bone. Click again for another in the same place. Esc ends.</source>
        <translation>Klicken Sie auf das Gelenk für den gewählten Knochen. Ein weiterer Klick wählt ein anderes an derselben Stelle. Esc beendet.</translation>
    </message>
</context>
<context>
    <name>LanePainter</name>
    <message>
        <source>%1 s, tick %2</source>
        <translation>%1 s, Tick %2</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
</context>
<context>
    <name>LayoutCommands</name>
    <message>
        <source>Shows this panel, or closes it.</source>
        <translation>Zeigt oder schließt diesen Bereich.</translation>
    </message>
    <message>
        <source>Maximize Viewport</source>
        <translation>Ansicht maximieren</translation>
    </message>
    <message>
        <source>Gives the viewport the whole window, or brings the panels back.</source>
        <translation>Gibt der Ansicht das ganze Fenster oder holt die Bereiche zurück.</translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation>Layout zurücksetzen</translation>
    </message>
    <message>
        <source>Puts this workspace&apos;s panels and views back as they were at first.</source>
        <translation>Stellt die Bereiche und Ansichten dieses Arbeitsbereichs wieder her.</translation>
    </message>
    <message>
        <source>Show Problems</source>
        <translation>Probleme zeigen</translation>
    </message>
    <message>
        <source>Show Events</source>
        <translation>Ereignisse zeigen</translation>
    </message>
    <message>
        <source>Bottom Panels</source>
        <translation>Untere Bereiche</translation>
    </message>
    <message>
        <source>Shows or hides all the panels under the viewport.</source>
        <translation>Zeigt oder verbirgt alle Bereiche unter der Ansicht.</translation>
    </message>
    <message>
        <source>Go to the Next Area</source>
        <translation>Zum nächsten Bereich</translation>
    </message>
    <message>
        <source>Go to the Previous Area</source>
        <translation>Zum vorigen Bereich</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>Where they overlap, %1 supplies the physics but %2 names the place &quot;%3&quot;. Their location priorities are in the opposite order.</source>
        <translation>Wo sie sich überlappen, liefert %1 die Physik, aber %2 nennt den Ort „%3“. Ihre Ortsprioritäten ordnen sie umgekehrt.</translation>
    </message>
    <message>
        <source>Give %1 location priority %2</source>
        <translation>%1 die Ortspriorität %2 geben</translation>
    </message>
    <message>
        <source>The mesh of %1 is not closed, so it has no inside and nothing is ever in it. Fill its holes, or use another shape.</source>
        <translation>Das Netz von %1 ist nicht geschlossen, hat also kein Inneres, und nichts ist je darin. Schließen Sie die Löcher oder nehmen Sie eine andere Form.</translation>
    </message>
    <message>
        <source>Replace it with its bounding box</source>
        <translation>Durch den umgebenden Quader ersetzen</translation>
    </message>
    <message>
        <source>%1 An engine may break the tie the other way: give them different priorities.</source>
        <translation>%1 Eine Engine kann den Gleichstand anders entscheiden: Geben Sie ihnen verschiedene Prioritäten.</translation>
    </message>
    <message>
        <source>Give %1 priority %2</source>
        <translation>%1 die Priorität %2 geben</translation>
    </message>
    <message>
        <source>%1 has no effect: it lies entirely inside volumes that override it, such as %2 (priority %3).</source>
        <translation>%1 gewinnt nirgends: Es liegt ganz in Volumen, die es schlagen, etwa %2 (Priorität %3).</translation>
    </message>
    <message>
        <source>%1 It cannot be cut out of the water. %2</source>
        <translation>%1 Es lässt sich nicht aus dem Wasser ausschneiden. %2</translation>
    </message>
    <message>
        <source>Cut %1 out of %2</source>
        <translation>%1 aus %2 ausschneiden</translation>
    </message>
    <message>
        <source>Only a box can be cut out of a box, and %1 is not one.</source>
        <translation>Nur ein Quader lässt sich aus einem Quader ausschneiden, und %1 ist keiner.</translation>
    </message>
    <message>
        <source>A cut-out cannot move, and %1 is attached to the mover %2.</source>
        <translation>Ein Loch kann keinem Mover folgen, und %1 fährt auf %2.</translation>
    </message>
    <message>
        <source>The pieces would not be boxes, as %1 and %2 differ in rotation.</source>
        <translation>Die Stücke wären keine Quader, da %1 und %2 verschieden gedreht sind.</translation>
    </message>
    <message>
        <source>%1 and %2 do not overlap.</source>
        <translation>%1 und %2 überlappen sich nicht.</translation>
    </message>
    <message>
        <source>Nothing would be left of %1, as %2 covers all of it.</source>
        <translation>Von %1 bliebe nichts übrig, da %2 es ganz bedeckt.</translation>
    </message>
    <message>
        <source>The dry volume &quot;%1&quot; is inside the water volume &quot;%2&quot;. Under the classic splash rule, footsteps in it are wet (the priority bug).</source>
        <translation>Das trockene Volumen „%1“ liegt im Wasservolumen „%2“. Unter der klassischen Spritzregel sind Schritte darin nass (der Prioritätsfehler).</translation>
    </message>
</context>
<context>
    <name>LevelDrawer</name>
    <message>
        <source>%1: no model</source>
        <translation>%1: kein Modell</translation>
    </message>
    <message>
        <source>%1 · priority %2</source>
        <translation>%1 · Priorität %2</translation>
    </message>
    <message>
        <source>%1 · name only</source>
        <translation>%1 · nur Name</translation>
    </message>
    <message>
        <source>%1 · “%2”</source>
        <translation>%1 · „%2“</translation>
    </message>
</context>
<context>
    <name>LevelExtras</name>
    <message>
        <source>Surface of %1</source>
        <translation>Oberfläche von %1</translation>
    </message>
    <message>
        <source>Change surface of material</source>
        <translation>Oberfläche des Materials ändern</translation>
    </message>
    <message>
        <source>Apply a preset</source>
        <translation>Vorlage anwenden</translation>
    </message>
    <message>
        <source>Apply preset</source>
        <translation>Vorlage anwenden</translation>
    </message>
    <message>
        <source>Surface of each material</source>
        <translation>Oberfläche je Material</translation>
    </message>
</context>
<context>
    <name>LevelMeshCache</name>
    <message>
        <source>Drawing the water</source>
        <translation>Wasser wird gezeichnet</translation>
    </message>
</context>
<context>
    <name>LevelWorkspace</name>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Bauen</translation>
    </message>
    <message>
        <source>Re-rank volume</source>
        <translation>Volumen neu einordnen</translation>
    </message>
    <message>
        <source>Drop a Ball</source>
        <translation>Ball fallen lassen</translation>
    </message>
    <message>
        <source>Click in the level to drop a ball there, for this run only.</source>
        <translation>Klicken Sie ins Level, um dort einen Ball fallen zu lassen, nur für diesen Lauf.</translation>
    </message>
    <message>
        <source>Slice in the Viewport</source>
        <translation>Schnitt in der Ansicht</translation>
    </message>
    <message>
        <source>Shows which volume wins at one height, in front of the level.</source>
        <translation>Zeigt vor dem Level, welches Volumen auf einer Höhe gewinnt.</translation>
    </message>
    <message>
        <source>Raise Volume&apos;s Priority</source>
        <translation>Priorität des Volumens erhöhen</translation>
    </message>
    <message>
        <source>Puts the selected volume above the next one in the priority stack.</source>
        <translation>Setzt das gewählte Volumen im Prioritätsstapel über das nächste.</translation>
    </message>
    <message>
        <source>Lower Volume&apos;s Priority</source>
        <translation>Priorität des Volumens senken</translation>
    </message>
    <message>
        <source>Puts the selected volume below the next one in the priority stack.</source>
        <translation>Setzt das gewählte Volumen im Prioritätsstapel unter das nächste.</translation>
    </message>
    <message>
        <source>Kit</source>
        <translation>Baukasten</translation>
    </message>
    <message>
        <source>Edit Corners</source>
        <translation>Ecken bearbeiten</translation>
    </message>
    <message>
        <source>Move, add and remove the corners of the selected footprint.</source>
        <translation>Verschiebt, ergänzt und entfernt die Ecken des ausgewählten Grundrisses.</translation>
    </message>
    <message>
        <source>Place Patrol Points</source>
        <translation>Patrouillenpunkte setzen</translation>
    </message>
    <message>
        <source>Click in the level to add points to the patrol of the selected flyer or fighter.</source>
        <translation>Klicken Sie ins Level, um der Patrouille des ausgewählten Fliegers oder Kämpfers Punkte hinzuzufügen.</translation>
    </message>
</context>
<context>
    <name>LineEditor</name>
    <message>
        <source>Browse</source>
        <translation>Durchsuchen</translation>
    </message>
    <message>
        <source>Choose a File…</source>
        <translation>Datei wählen…</translation>
    </message>
</context>
<context>
    <name>LinkCondition</name>
    <message>
        <source>A hit</source>
        <translation>Ein Treffer</translation>
    </message>
    <message>
        <source>Being blocked</source>
        <translation>Geblockt werden</translation>
    </message>
    <message>
        <source>A parry</source>
        <translation>Eine Parade</translation>
    </message>
</context>
<context>
    <name>ListEditor</name>
    <message>
        <source>Show More</source>
        <translation>Mehr zeigen</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>Zu %1 hinzufügen</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Nicht gesetzt</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>An editor for volumes, weapons, attack tables and flyers.</source>
        <translation>Ein Editor für Volumen, Waffen, Angriffstabellen und Flieger.</translation>
    </message>
    <message>
        <source>The .tiltyard file to open.</source>
        <translation>Die zu öffnende .tiltyard-Datei.</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>This kind of file cannot be used. Drop a project, a model (glTF, GLB, VRM, FBX, Collada, OBJ or BVH), a CSV table or a T3D map.</source>
        <translation>Diese Art von Datei kann nicht verwendet werden. Legen Sie ein Projekt, ein Modell (glTF, GLB, VRM, FBX, Collada, OBJ oder BVH), eine CSV-Tabelle oder eine T3D-Karte ab.</translation>
    </message>
</context>
<context>
    <name>MarkerDrawer</name>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Start of %1</source>
        <translation>Start von %1</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Threat</source>
        <translation>Bedrohung</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>Teleport</translation>
    </message>
    <message>
        <source>1: overridden by another order</source>
        <translation>1: von einem anderen Befehl aufgehoben</translation>
    </message>
</context>
<context>
    <name>MarkerMenu</name>
    <message>
        <source>Remove charge</source>
        <translation>Aufladen entfernen</translation>
    </message>
    <message>
        <source>Change timing</source>
        <translation>Timing ändern</translation>
    </message>
    <message>
        <source>Show in Inspector</source>
        <translation>Im Inspektor zeigen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Change window</source>
        <translation>Fenster ändern</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Strikes With</source>
        <translation>Trifft mit</translation>
    </message>
    <message>
        <source>A Hitbox on %1</source>
        <translation>Einer Hitbox an %1</translation>
    </message>
    <message>
        <source>Remove window</source>
        <translation>Fenster entfernen</translation>
    </message>
    <message>
        <source>Change link</source>
        <translation>Übergang ändern</translation>
    </message>
    <message>
        <source>Leads To</source>
        <translation>Führt zu</translation>
    </message>
    <message>
        <source>Button</source>
        <translation>Taste</translation>
    </message>
    <message>
        <source>None (Automatic)</source>
        <translation>Keine (automatisch)</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Only After</source>
        <translation>Nur nach</translation>
    </message>
    <message>
        <source>No Condition</source>
        <translation>Keine Bedingung</translation>
    </message>
    <message>
        <source>Remove link</source>
        <translation>Übergang entfernen</translation>
    </message>
    <message>
        <source>Rename the Cue</source>
        <translation>Signal umbenennen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Rename cue</source>
        <translation>Signal umbenennen</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Hand</translation>
    </message>
    <message>
        <source>Change correction</source>
        <translation>Korrektur ändern</translation>
    </message>
    <message>
        <source>Set to Zero</source>
        <translation>Auf null setzen</translation>
    </message>
    <message>
        <source>Remove correction</source>
        <translation>Korrektur entfernen</translation>
    </message>
</context>
<context>
    <name>MeasureTool</name>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>X %1 m, Y %2 m, Z %3 m</source>
        <translation>X %1 m, Y %2 m, Z %3 m</translation>
    </message>
    <message>
        <source>Click two points, or drag between them. It snaps to corners. Esc goes back to selecting.</source>
        <translation>Klicken Sie zwei Punkte, oder ziehen Sie zwischen ihnen. Es rastet an Ecken ein. Esc kehrt zum Auswählen zurück.</translation>
    </message>
</context>
<context>
    <name>Melee</name>
    <message>
        <source>%1 (%2) × %3 (%4) × %5 (%6)</source>
        <translation>%1 (%2) × %3 (%4) × %5 (%6)</translation>
    </message>
    <message>
        <source>Hit %1 for %2: %3.</source>
        <translation>Traf %1 mit %2: %3.</translation>
    </message>
    <message>
        <source>%1 cm</source>
        <translation>%1 cm</translation>
    </message>
    <message>
        <source>With a block distance of %1 cm, the blade would get past.</source>
        <translation>Mit einem Blockabstand von %1 cm käme die Klinge vorbei.</translation>
    </message>
    <message>
        <source>%2 struck %1. Under the classic rule the ground is a wall.</source>
        <translation>%2 traf %1. Nach der klassischen Regel ist der Boden eine Wand.</translation>
    </message>
    <message>
        <source>%2 struck %1, and is set to stop at the floor.</source>
        <translation>%2 traf %1 und ist so eingestellt, dass der Boden stoppt.</translation>
    </message>
    <message>
        <source>%2 struck %1 while its window was open.</source>
        <translation>%2 traf %1, während das Fenster offen war.</translation>
    </message>
    <message>
        <source>Touched %1, which is set to %2 when a weapon touches it.</source>
        <translation>Berührte %1, dessen Antwort auf eine Klinge lautet: %2.</translation>
    </message>
    <message>
        <source>Touched %1, which has no health to lose.</source>
        <translation>Berührte %1, das keine Gesundheit zu verlieren hat.</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>Move the end of the window from %1 s to %2 s, and it hits.</source>
        <translation>Verschieben Sie das Ende des Fensters von %1 s auf %2 s, dann trifft er.</translation>
    </message>
    <message>
        <source>Move the start of the window from %1 s to %2 s, and it hits.</source>
        <translation>Verschieben Sie den Anfang des Fensters von %1 s auf %2 s, dann trifft er.</translation>
    </message>
    <message>
        <source>The blade crossed %1 %2 ms after the window closed.</source>
        <translation>Die Klinge kreuzte %1 %2 ms, nachdem sich das Fenster schloss.</translation>
    </message>
    <message>
        <source>The blade left %1 %2 ms before the window opened.</source>
        <translation>Die Klinge verließ %1 %2 ms, bevor sich das Fenster öffnete.</translation>
    </message>
    <message>
        <source>With a trace radius of %1 cm instead of %2, %3 would reach.</source>
        <translation>Mit einem Spurradius von %1 cm statt %2 würde %3 heranreichen.</translation>
    </message>
    <message>
        <source>%1 has no window in the part of its clip that plays, so it cannot strike.</source>
        <translation>%1 hat im gespielten Teil seines Clips kein Fenster und kann daher nicht treffen.</translation>
    </message>
    <message>
        <source>The blade reached %1 at %2 s, but a solid stood between the two.</source>
        <translation>Die Klinge erreichte %1 bei %2 s, aber ein Festkörper stand zwischen beiden.</translation>
    </message>
    <message>
        <source>The blade passed through %1 at %2 s, between two ticks. The classic rule looks only once a tick.</source>
        <translation>Die Klinge ging bei %2 s durch %1, zwischen zwei Ticks. Die klassische Regel prüft nur einmal je Tick.</translation>
    </message>
    <message>
        <source>Missed: no valid target was in range.</source>
        <translation>Verfehlt: Niemand, den er verletzen könnte, war in der Nähe.</translation>
    </message>
    <message>
        <source>Missed: the weapon in the window&apos;s hand has no traces.</source>
        <translation>Verfehlt: Kein Fenster gilt für eine Hand, deren Waffe eine Spur hat.</translation>
    </message>
    <message>
        <source>%1 The press was buffered for %2 ms.</source>
        <translation>%1 Der Tastendruck wartete %2 ms, bis der Kämpfer frei war.</translation>
    </message>
    <message>
        <source>Interrupted: stunned by %1 for %2 s.</source>
        <translation>Unterbrochen: von %1 für %2 s betäubt.</translation>
    </message>
    <message>
        <source>Interrupted: %1 died.</source>
        <translation>Unterbrochen: %1 starb.</translation>
    </message>
    <message>
        <source>Interrupted: the attack or its clip was removed during the swing.</source>
        <translation>Unterbrochen: Der Angriff oder sein Clip wurde mitten im Hieb entfernt.</translation>
    </message>
    <message>
        <source>A hit from %1 took the last of its health.</source>
        <translation>Ein Treffer von %1 nahm ihm die letzte Gesundheit.</translation>
    </message>
    <message numerus="yes">
        <source>%1 finished with %n hit(s).</source>
        <translation>
            <numerusform>%1 lief bis zum Ende, mit %n Treffer.</numerusform>
            <numerusform>%1 lief bis zum Ende, mit %n Treffern.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 × %2 (%3)</source>
        <translation>%1 × %2 (%3)</translation>
    </message>
    <message>
        <source>%1 × %2 (window)</source>
        <translation>%1 × %2 (Fenster)</translation>
    </message>
    <message>
        <source>%1 × %2 (trace)</source>
        <translation>%1 × %2 (Spur)</translation>
    </message>
    <message>
        <source>%1 × %2 (charge)</source>
        <translation>%1 × %2 (Aufladung)</translation>
    </message>
    <message>
        <source>%1 Its armour window was open, so it is not stunned.</source>
        <translation>%1 Sein Panzerungsfenster war offen, daher ist er nicht betäubt.</translation>
    </message>
    <message>
        <source>Parried by %1, %2 ms into the parry window of %3. The blow came from %4° off its facing, and the arc is %5°.</source>
        <translation>Von %1 pariert, %2 ms nach Beginn des Paradefensters von %3. Der Schlag kam %4° neben der Blickrichtung, und der Winkel ist %5°.</translation>
    </message>
    <message>
        <source>Evaded by %1, %2 ms into the invulnerable window of %3.</source>
        <translation>%1 ist ausgewichen, %2 ms nach Beginn des Unverwundbarkeitsfensters von %3.</translation>
    </message>
    <message>
        <source>The guard of %1 broke: the block took the last of its %2.</source>
        <translation>Die Deckung von %1 brach: Der Block nahm den Rest von %2.</translation>
    </message>
    <message>
        <source>The guard of %1 broke: %2 breaks guards.</source>
        <translation>Die Deckung von %1 brach: %2 bricht Deckungen.</translation>
    </message>
    <message>
        <source>Blocked by %1&apos;s guard %2: the blow came from %3° off its facing, and the arc is %4°.</source>
        <translation>Von der Deckung %2 von %1 geblockt: Der Schlag kam %3° neben der Blickrichtung, und der Winkel ist %4°.</translation>
    </message>
    <message>
        <source>Blocked by %1: two bones came within %2 cm, and the block distance is %3 cm.</source>
        <translation>Geblockt durch %1: Zwei Knochen kamen sich auf %2 cm nahe, und der Blockabstand ist %3 cm.</translation>
    </message>
    <message>
        <source>Blocked by %1: it was in the blade&apos;s path, and the block distance is %3 cm.</source>
        <translation>Geblockt durch %1: Die Waffe lag im Weg der Klinge, und der Blockabstand ist %3 cm.</translation>
    </message>
    <message>
        <source>Blocked by %1: the blade would have passed %2 cm from it, within the block distance of %3 cm.</source>
        <translation>Geblockt durch %1: Die Klinge wäre %2 cm daran vorbeigegangen, innerhalb des Blockabstands von %3 cm.</translation>
    </message>
    <message>
        <source>%1&apos;s idle %2</source>
        <translation>die ruhende Waffe %2 von %1</translation>
    </message>
    <message>
        <source>%1&apos;s %2</source>
        <translation>die Waffe %2 von %1</translation>
    </message>
    <message>
        <source>%1 The setting &quot;Idle weapons block&quot; is on.</source>
        <translation>%1 Die Einstellung „Ruhende Waffen blocken“ ist an.</translation>
    </message>
    <message>
        <source>%1 follows only a block</source>
        <translation>%1 folgt nur auf einen Block</translation>
    </message>
    <message>
        <source>%1 follows only a parry</source>
        <translation>%1 folgt nur auf eine Parade</translation>
    </message>
    <message>
        <source>%1 follows only a hit</source>
        <translation>%1 folgt nur auf einen Treffer</translation>
    </message>
    <message>
        <source>no move in this cell</source>
        <translation>kein Move in dieser Zelle</translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s) before the fighter was free</source>
        <translation>
            <numerusform>%n Frame bevor der Kämpfer frei war</numerusform>
            <numerusform>%n Frames bevor der Kämpfer frei war</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s) before the link to %1 opened</source>
        <translation>
            <numerusform>%n Frame bevor der Übergang zu %1 öffnete</numerusform>
            <numerusform>%n Frames bevor der Übergang zu %1 öffnete</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s) after the link to %1 closed</source>
        <translation>
            <numerusform>%n Frame nachdem der Übergang zu %1 schloss</numerusform>
            <numerusform>%n Frames nachdem der Übergang zu %1 schloss</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 needs the movement %2</source>
        <translation>%1 braucht die Bewegung %2</translation>
    </message>
    <message>
        <source>needs %1 %2, had %3</source>
        <translation>braucht %1 %2, hatte %3</translation>
    </message>
    <message>
        <source>replaced by a later press</source>
        <translation>durch einen späteren Druck ersetzt</translation>
    </message>
    <message>
        <source>%1 finished. It has no strike window.</source>
        <translation>%1 ist beendet. Er hat kein Schlagfenster.</translation>
    </message>
    <message>
        <source>Missed: %1 was invulnerable while the blade passed.</source>
        <translation>Verfehlt: %1 war unverwundbar, als die Klinge vorbeikam.</translation>
    </message>
    <message>
        <source>%1, by link %2 of %3.</source>
        <translation>%1, durch Übergang %2 von %3.</translation>
    </message>
    <message>
        <source>%1, because its %2 reached 0.</source>
        <translation>%1, weil %2 auf 0 fiel.</translation>
    </message>
    <message>
        <source>%1, by the hit reaction %2.</source>
        <translation>%1, durch die Trefferreaktion %2.</translation>
    </message>
    <message>
        <source>%1, because %2 matches rule %3 of %4.</source>
        <translation>%1, weil %2 zu Regel %3 von %4 passt.</translation>
    </message>
    <message>
        <source>The move reached its cue &quot;%1&quot;.</source>
        <translation>Der Move hat sein Signal „%1“ erreicht.</translation>
    </message>
    <message>
        <source>Cancelled into %1.</source>
        <translation>Abgebrochen für %1.</translation>
    </message>
    <message>
        <source>Interrupted by %1.</source>
        <translation>Unterbrochen durch %1.</translation>
    </message>
    <message>
        <source>Missed %1: the blade passed %2 cm above it at %3 s.</source>
        <translation>%1 verfehlt: Die Klinge ging bei %3 s um %2 cm darüber hinweg.</translation>
    </message>
    <message>
        <source>Missed %1: the blade passed %2 cm below it at %3 s.</source>
        <translation>%1 verfehlt: Die Klinge ging bei %3 s um %2 cm darunter hindurch.</translation>
    </message>
    <message>
        <source>Missed %1: the blade passed %2 cm to the left of it at %3 s.</source>
        <translation>%1 verfehlt: Die Klinge ging bei %3 s um %2 cm links vorbei.</translation>
    </message>
    <message>
        <source>Missed %1: the blade passed %2 cm to the right of it at %3 s.</source>
        <translation>%1 verfehlt: Die Klinge ging bei %3 s um %2 cm rechts vorbei.</translation>
    </message>
    <message>
        <source>Missed %1: the blade passed %2 cm beyond it at %3 s.</source>
        <translation>%1 verfehlt: Die Klinge ging bei %3 s um %2 cm dahinter vorbei.</translation>
    </message>
    <message>
        <source>Missed %1 by %2 cm at %3 s. The blade fell short.</source>
        <translation>%1 bei %3 s um %2 cm verfehlt. Die Klinge war zu kurz.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Auto-aim raised it by %1° for %2.</source>
        <translation>Das automatische Zielen hob ihn für %2 um %1°.</translation>
    </message>
    <message>
        <source>Auto-aim lowered it by %1° for %2.</source>
        <translation>Das automatische Zielen senkte ihn für %2 um %1°.</translation>
    </message>
    <message>
        <source>The correction is out of reach: the hand of %1 stops %2 cm short.</source>
        <translation>Die Korrektur ist außer Reichweite: Der Hand von %1 fehlen %2 cm.</translation>
    </message>
    <message>
        <source>The correction turns too far: the wrist of %1 stops %2° short.</source>
        <translation>Die Korrektur dreht zu weit: Dem Handgelenk von %1 fehlen %2°.</translation>
    </message>
    <message>
        <source>Try moving the end of the window from %1 s to %2 s. That also retimes the swing.</source>
        <translation>Versuchen Sie, das Ende des Fensters von %1 s auf %2 s zu verschieben. Das ändert auch das Timing des Schwungs.</translation>
    </message>
    <message>
        <source>Try moving the start of the window from %1 s to %2 s. That also retimes the swing.</source>
        <translation>Versuchen Sie, den Anfang des Fensters von %1 s auf %2 s zu verschieben. Das ändert auch das Timing des Schwungs.</translation>
    </message>
</context>
<context>
    <name>MeleeRule</name>
    <message>
        <source>Swept</source>
        <translation>Lückenlos</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
</context>
<context>
    <name>Misses</name>
    <message>
        <source>%1 was changed during the search. Try again.</source>
        <translation>%1 wurde während der Suche geändert. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>No aim within %3° makes %1 hit %2.</source>
        <translation>Mit keiner Zielrichtung innerhalb von %3° trifft %1 %2.</translation>
    </message>
    <message>
        <source>Make it hit</source>
        <translation>Treffen lassen</translation>
    </message>
    <message>
        <source>With the present values, %1 hits %2 already.</source>
        <translation>Mit den jetzigen Werten trifft %1 %2 bereits.</translation>
    </message>
    <message>
        <source>Searching for an aim</source>
        <translation>Zielrichtung wird gesucht</translation>
    </message>
    <message>
        <source>Make It Hit</source>
        <translation>Treffen lassen</translation>
    </message>
    <message>
        <source>Finds the smallest change of aim that lands the miss, by simulating it.</source>
        <translation>Findet durch Simulation die kleinste Änderung der Zielrichtung, mit der der Fehlschlag trifft.</translation>
    </message>
    <message>
        <source>%1 now hits %2 with %5° to spare, at a pitch of %3° and a yaw of %4°.</source>
        <translation>%1 trifft jetzt %2 mit %5° Spielraum, bei einer Neigung von %3° und einem Gierwinkel von %4°.</translation>
    </message>
</context>
<context>
    <name>ModelImporter</name>
    <message>
        <source>Not added to the kit: %1</source>
        <translation>Nicht zum Baukasten hinzugefügt: %1</translation>
    </message>
</context>
<context>
    <name>Movement</name>
    <message>
        <source>Still</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Forward left</source>
        <translation>Vorn links</translation>
    </message>
    <message>
        <source>Forward right</source>
        <translation>Vorn rechts</translation>
    </message>
    <message>
        <source>Back left</source>
        <translation>Hinten links</translation>
    </message>
    <message>
        <source>Back right</source>
        <translation>Hinten rechts</translation>
    </message>
</context>
<context>
    <name>Moves</name>
    <message>
        <source>%1 costs %2 %3, and a fighter has at most %4, so it never starts.</source>
        <translation>%1 kostet %2 %3, und ein Kämpfer hat höchstens %4, daher beginnt er nie.</translation>
    </message>
    <message>
        <source>Make it cost %1</source>
        <translation>Kosten auf %1 setzen</translation>
    </message>
    <message>
        <source>It names no move.</source>
        <translation>Er nennt keinen Move.</translation>
    </message>
    <message>
        <source>It closes before it opens.</source>
        <translation>Er schließt, bevor er öffnet.</translation>
    </message>
    <message>
        <source>It lies outside the part of the clip that plays.</source>
        <translation>Er liegt außerhalb des gespielten Teils des Clips.</translation>
    </message>
    <message>
        <source>It follows a parry, and no parry window opens before it closes.</source>
        <translation>Er folgt auf eine Parade, und vor seinem Ende öffnet kein Paradefenster.</translation>
    </message>
    <message>
        <source>It follows a contact, and no strike window opens before it closes.</source>
        <translation>Er folgt auf einen Kontakt, und vor seinem Ende öffnet kein Schlagfenster.</translation>
    </message>
    <message>
        <source>Link %1 is always taken first.</source>
        <translation>Übergang %1 wird immer zuerst genommen.</translation>
    </message>
    <message>
        <source>Remove the link</source>
        <translation>Übergang entfernen</translation>
    </message>
    <message>
        <source>Swap its ends</source>
        <translation>Enden vertauschen</translation>
    </message>
    <message>
        <source>The link can never be taken. %1</source>
        <translation>Der Übergang kann nie genommen werden. %1</translation>
    </message>
    <message>
        <source>%1 has no joint &quot;%2&quot;, so this hitbox strikes nothing. Choose one of its joints, or a humanoid bone such as rightFoot.</source>
        <translation>%1 hat kein Gelenk „%2“, daher trifft diese Hitbox nichts. Wählen Sie eines der Gelenke oder einen humanoiden Knochen wie rightFoot.</translation>
    </message>
    <message>
        <source>Nothing reaches the move %1, so it never plays. Put it in a cell, or link to it from a move that plays.</source>
        <translation>Nichts führt zum Move %1, daher wird er nie gespielt. Legen Sie ihn in eine Zelle, oder verbinden Sie einen gespielten Move mit ihm.</translation>
    </message>
    <message>
        <source>Remove the move</source>
        <translation>Move entfernen</translation>
    </message>
    <message>
        <source>Shorten the hit stun of %1 to %2 s</source>
        <translation>Trefferstarre von %1 auf %2 s kürzen</translation>
    </message>
    <message>
        <source>Let the target cancel %1 from %2 s</source>
        <translation>Das Ziel darf %1 ab %2 s abbrechen</translation>
    </message>
    <message>
        <source>The combo %1 can be repeated for ever, and the target can never act.</source>
        <translation>Die Kombo %1 lässt sich endlos wiederholen, und das Ziel kann nie handeln.</translation>
    </message>
    <message>
        <source>It has no keys, so it is one frame of the ready stance. Add some.</source>
        <translation>Er hat keine Keyframes und ist daher ein Frame der Grundstellung. Fügen Sie welche hinzu.</translation>
    </message>
    <message>
        <source>Another key is at the same time, so this one has no effect.</source>
        <translation>Ein anderer Keyframe liegt zur selben Zeit, daher hat dieser keine Wirkung.</translation>
    </message>
    <message>
        <source>Remove the key</source>
        <translation>Schlüssel entfernen</translation>
    </message>
    <message>
        <source>This has no effect on %1, in which no humanoid arm was found. If it has one, name its joints in the character&apos;s humanoid map.</source>
        <translation>Dies hat keine Wirkung auf %1, worin kein humanoider Arm gefunden wurde. Gibt es einen, nennen Sie seine Gelenke in der Humanoid-Zuordnung der Figur.</translation>
    </message>
    <message>
        <source>This turns the spine and shoulders of %1, so it does not move the hitboxes with which the attack strikes.</source>
        <translation>Dies dreht Wirbelsäule und Schultern von %1 und bewegt daher nicht die Hitboxen, mit denen der Angriff schlägt.</translation>
    </message>
    <message>
        <source>This has no effect on %1, in which no humanoid arm was found for that hand. If it has one, name its joints in the character&apos;s humanoid map.</source>
        <translation>Dies hat keine Wirkung auf %1, worin für diese Hand kein humanoider Arm gefunden wurde. Gibt es einen, nennen Sie seine Gelenke in der Humanoid-Zuordnung der Figur.</translation>
    </message>
    <message>
        <source>This key has no effect on %1, whose clip ends at %2 s.</source>
        <translation>Dieser Keyframe hat keine Wirkung auf %1, dessen Clip bei %2 s endet.</translation>
    </message>
    <message>
        <source>This key has no effect, because a later one is for the same hand and time.</source>
        <translation>Dieser Keyframe hat keine Wirkung, weil ein späterer für dieselbe Hand und Zeit gilt.</translation>
    </message>
    <message>
        <source>Set the key to what %1 reaches</source>
        <translation>Den Keyframe auf das setzen, was %1 erreicht</translation>
    </message>
</context>
<context>
    <name>MultilineEditor</name>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
</context>
<context>
    <name>NextWeapon</name>
    <message>
        <source>Skipped &quot;%1&quot;: &quot;%2&quot; has none of the clips of its attacks.</source>
        <translation>„%1“ übersprungen: „%2“ hat keinen Clip ihrer Angriffe.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no clip named &quot;%2&quot;, so some attacks of &quot;%3&quot; will not play.</source>
        <translation>„%1“ hat keinen Clip namens „%2“, daher werden manche Angriffe von „%3“ nicht gespielt.</translation>
    </message>
</context>
<context>
    <name>NumberEditor</name>
    <message>
        <source>Not set</source>
        <translation>Nicht gesetzt</translation>
    </message>
</context>
<context>
    <name>OneOfEditor</name>
    <message>
        <source>Not set</source>
        <translation>Nicht gesetzt</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
</context>
<context>
    <name>Overlays</name>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>The ground grid and the compass.</source>
        <translation>Das Bodenraster und der Kompass.</translation>
    </message>
    <message>
        <source>Shadows</source>
        <translation>Schatten</translation>
    </message>
    <message>
        <source>The sun&apos;s shadows, and a soft one straight below each body.</source>
        <translation>Die Schatten der Sonne und ein weicher direkt unter jedem Körper.</translation>
    </message>
    <message>
        <source>Volumes</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>The volumes that a player would not see, and the outlines of all.</source>
        <translation>Die Volumen, die ein Spieler nicht sähe, und die Umrisse aller.</translation>
    </message>
    <message>
        <source>Volume Labels</source>
        <translation>Volumenbeschriftung</translation>
    </message>
    <message>
        <source>The name and priority of each volume.</source>
        <translation>Name und Priorität jedes Volumens.</translation>
    </message>
    <message>
        <source>Priority Bug</source>
        <translation>Prioritätsfehler</translation>
    </message>
    <message>
        <source>Mover Paths</source>
        <translation>Mover-Bahnen</translation>
    </message>
    <message>
        <source>The path of each mover.</source>
        <translation>Der Weg jedes Movers.</translation>
    </message>
    <message>
        <source>Actor Names</source>
        <translation>Namen der Akteure</translation>
    </message>
    <message>
        <source>The name above each actor.</source>
        <translation>Der Name über jedem Akteur.</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Gesundheit</translation>
    </message>
    <message>
        <source>A bar above each pawn that is hurt.</source>
        <translation>Ein Balken über jeder verletzten Spielfigur.</translation>
    </message>
    <message>
        <source>Body Capsules</source>
        <translation>Körperkapseln</translation>
    </message>
    <message>
        <source>The capsules that collide and take hits.</source>
        <translation>Die Kapseln, die kollidieren und Treffer nehmen.</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>Bones and Traces</source>
        <translation>Knochen und Spuren</translation>
    </message>
    <message>
        <source>The bones and traces of a weapon while it can strike.</source>
        <translation>Knochen und Spuren einer Waffe, solange sie treffen kann.</translation>
    </message>
    <message>
        <source>Ribbons</source>
        <translation>Schweife</translation>
    </message>
    <message>
        <source>The surface that each trace has swept.</source>
        <translation>Die Fläche, die jede Spur überstrichen hat.</translation>
    </message>
    <message>
        <source>Block Distance</source>
        <translation>Blockabstand</translation>
    </message>
    <message>
        <source>How near another weapon must come to block the blade.</source>
        <translation>Wie nah eine andere Waffe kommen muss, um die Klinge zu blocken.</translation>
    </message>
    <message>
        <source>Contact Points</source>
        <translation>Kontaktpunkte</translation>
    </message>
    <message>
        <source>Where each hit, block, wall contact and touch happened.</source>
        <translation>Wo jeder Treffer, Block, Wandkontakt und jede Berührung geschah.</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effekte</translation>
    </message>
    <message>
        <source>Sparks, splashes, ripples, footprints and the tint under water.</source>
        <translation>Funken, Spritzer, Wellen, Fußspuren und die Tönung unter Wasser.</translation>
    </message>
    <message>
        <source>Damage Numbers</source>
        <translation>Schadenszahlen</translation>
    </message>
    <message>
        <source>The damage of each hit and each pulse of a damage volume.</source>
        <translation>Was jeder Treffer und jeder Schmerzimpuls kostete.</translation>
    </message>
    <message>
        <source>Project Note</source>
        <translation>Projektnotiz</translation>
    </message>
    <message>
        <source>The project&apos;s note, which in a sample says what to try.</source>
        <translation>Die Notiz des Projekts, die in einem Beispiel sagt, was Sie ausprobieren können.</translation>
    </message>
    <message>
        <source>Wireframe in Orthographic Views</source>
        <translation>Drahtgitter in orthografischen Ansichten</translation>
    </message>
    <message>
        <source>Draws solids as outlines, so that the grid and what is behind them show.</source>
        <translation>Zeichnet Festkörper als Umrisse, sodass das Raster und alles dahinter sichtbar ist.</translation>
    </message>
    <message>
        <source>Under the classic splash rule, stripes where dry ground would splash.</source>
        <translation>Unter der klassischen Spritzregel Streifen dort, wo trockener Boden spritzen würde.</translation>
    </message>
    <message>
        <source>Where each flyer and fighter is heading.</source>
        <translation>Wohin jeder Flieger und Kämpfer unterwegs ist.</translation>
    </message>
</context>
<context>
    <name>PaintTool</name>
    <message>
        <source>Paint striking part</source>
        <translation>Schlagteil malen</translation>
    </message>
    <message>
        <source>Drag over what strikes, and with Shift over what does not. + and − size the brush. Esc ends.</source>
        <translation>Ziehen Sie über das, was trifft, und mit Umschalt über das, was nicht trifft. + und − ändern den Pinsel. Esc beendet.</translation>
    </message>
</context>
<context>
    <name>PassSide</name>
    <message>
        <source>Over</source>
        <translation>Darüber</translation>
    </message>
    <message>
        <source>Under</source>
        <translation>Darunter</translation>
    </message>
</context>
<context>
    <name>PatrolTool</name>
    <message>
        <source>Add patrol point</source>
        <translation>Patrouillenpunkt hinzufügen</translation>
    </message>
    <message>
        <source>Click to add the next patrol point. Esc goes back to selecting, where points can be dragged and deleted.</source>
        <translation>Klicken Sie für den nächsten Patrouillenpunkt. Esc kehrt zum Auswählen zurück, wo sich Punkte ziehen und löschen lassen.</translation>
    </message>
    <message>
        <source>Select a flyer or a fighter to give it patrol points. Esc goes back to selecting.</source>
        <translation>Wählen Sie einen Flieger oder Kämpfer, um ihm Patrouillenpunkte zu geben. Esc kehrt zum Auswählen zurück.</translation>
    </message>
</context>
<context>
    <name>Physics</name>
    <message>
        <source>Ground</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Crouch</source>
        <translation>Geduckt</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Luft</translation>
    </message>
    <message>
        <source>Swim</source>
        <translation>Schwimmen</translation>
    </message>
</context>
<context>
    <name>PlaceBoneTool</name>
    <message>
        <source>Move bone</source>
        <translation>Knochen verschieben</translation>
    </message>
    <message>
        <source>Place bone</source>
        <translation>Knochen setzen</translation>
    </message>
    <message>
        <source>Click the weapon to place a bone, with Shift for one without a trace. Drag a bone to slide it. Esc ends.</source>
        <translation>Klicken Sie auf die Waffe, um einen Knochen zu setzen, mit Umschalt ohne Spur. Ziehen verschiebt einen Knochen. Esc beendet.</translation>
    </message>
</context>
<context>
    <name>PlaceTool</name>
    <message>
        <source>Place %1</source>
        <translation>%1 platzieren</translation>
    </message>
    <message>
        <source>Click to place %1. T rotates it, and Ctrl switches snapping. Esc ends.</source>
        <translation>Klicken Sie, um %1 zu platzieren. T dreht es, und Strg schaltet das Einrasten um. Esc beendet.</translation>
    </message>
    <message>
        <source>The model of this piece is not loaded. See Problems.</source>
        <translation>Das Modell dieses Teils ist nicht geladen. Siehe Probleme.</translation>
    </message>
</context>
<context>
    <name>PlayCommands</name>
    <message>
        <source>Play or Pause</source>
        <translation>Abspielen oder anhalten</translation>
    </message>
    <message>
        <source>Edits show while it plays, and playing never changes the project.</source>
        <translation>Änderungen zeigen sich beim Abspielen, und Abspielen ändert das Projekt nie.</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>Goes back to the start, with the current values.</source>
        <translation>Geht zum Anfang zurück, mit den aktuellen Werten.</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>Pauses one tick earlier.</source>
        <translation>Hält einen Tick früher an.</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>Schritt vor</translation>
    </message>
    <message>
        <source>Pauses one tick later.</source>
        <translation>Hält einen Tick später an.</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>Starts again at the end of the scenario.</source>
        <translation>Beginnt am Ende des Szenarios von vorn.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Plays footsteps, splashes, hits and blocks.</source>
        <translation>Spielt Schritte, Spritzer, Treffer und Blocks.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Langsamer</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Schneller</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>The scenario that is shown and played</source>
        <translation>Das Szenario, das gezeigt und gespielt wird</translation>
    </message>
    <message>
        <source>No scenario</source>
        <translation>Kein Szenario</translation>
    </message>
    <message>
        <source>Next Scenario</source>
        <translation>Nächstes Szenario</translation>
    </message>
</context>
<context>
    <name>Playtest</name>
    <message>
        <source>The scenarios cannot run until this is fixed: %1</source>
        <translation>Die Szenarien können erst laufen, wenn dies behoben ist: %1</translation>
    </message>
</context>
<context>
    <name>PlaytestWorkspace</name>
    <message>
        <source>Playtest</source>
        <translation>Spieltest</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>Take Control</source>
        <translation>Steuern</translation>
    </message>
    <message>
        <source>Plays the selected fighter, or the player start, from the moment shown.</source>
        <translation>Spielt den gewählten Kämpfer oder den Spielerstart ab dem gezeigten Moment.</translation>
    </message>
    <message>
        <source>Take Control From the Start</source>
        <translation>Von Anfang an steuern</translation>
    </message>
    <message>
        <source>Starts a new recording. The previous one can still be saved.</source>
        <translation>Legt die Aufnahme beiseite und spielt eine neue.</translation>
    </message>
    <message>
        <source>Follow the Fighter</source>
        <translation>Dem Kämpfer folgen</translation>
    </message>
    <message>
        <source>Keeps the camera with the fighter while you play back or scrub.</source>
        <translation>Hält die Kamera beim Kämpfer, während Sie abspielen oder spulen.</translation>
    </message>
    <message>
        <source>There is no later event.</source>
        <translation>Es gibt kein späteres Ereignis.</translation>
    </message>
    <message>
        <source>There is no earlier event.</source>
        <translation>Es gibt kein früheres Ereignis.</translation>
    </message>
    <message>
        <source>Previous Event</source>
        <translation>Voriges Ereignis</translation>
    </message>
    <message>
        <source>Goes to the event before this moment, skipping footsteps.</source>
        <translation>Geht zum Ereignis vor diesem Moment und überspringt Schritte.</translation>
    </message>
    <message>
        <source>Next Event</source>
        <translation>Nächstes Ereignis</translation>
    </message>
    <message>
        <source>Goes to the event after this moment, skipping footsteps.</source>
        <translation>Geht zum Ereignis nach diesem Moment und überspringt Schritte.</translation>
    </message>
    <message>
        <source>Loop From Here</source>
        <translation>Schleife ab hier</translation>
    </message>
    <message>
        <source>Starts the looped range at the moment shown.</source>
        <translation>Beginnt den wiederholten Bereich im gezeigten Moment.</translation>
    </message>
    <message>
        <source>Loop To Here</source>
        <translation>Schleife bis hier</translation>
    </message>
    <message>
        <source>Ends the looped range at the moment shown.</source>
        <translation>Beendet den wiederholten Bereich im gezeigten Moment.</translation>
    </message>
    <message>
        <source>Clear the Looped Range</source>
        <translation>Wiederholten Bereich aufheben</translation>
    </message>
    <message>
        <source>Plays all of the scenario again.</source>
        <translation>Spielt wieder das ganze Szenario.</translation>
    </message>
    <message>
        <source>Replay Against Edits</source>
        <translation>Mit Änderungen wiederholen</translation>
    </message>
    <message>
        <source>Runs the same inputs from the start with the current values, and lists what changed.</source>
        <translation>Lässt dieselben Eingaben von Anfang an mit den aktuellen Werten laufen und listet auf, was sich geändert hat.</translation>
    </message>
    <message>
        <source>Make This the Baseline</source>
        <translation>Als Vergleichsstand setzen</translation>
    </message>
    <message>
        <source>Later replays compare with the current values.</source>
        <translation>Spätere Wiederholungen vergleichen mit den aktuellen Werten.</translation>
    </message>
    <message>
        <source>Run All Scenarios</source>
        <translation>Alle Szenarien ausführen</translation>
    </message>
    <message>
        <source>Runs every scenario against what it expects.</source>
        <translation>Prüft jedes Szenario gegen seine Erwartungen.</translation>
    </message>
    <message numerus="yes">
        <source>Save %n playtest recording(s) as scenario(s)?</source>
        <translation>
            <numerusform>%n Spieltest-Aufnahme als Szenario speichern?</numerusform>
            <numerusform>%n Spieltest-Aufnahmen als Szenarien speichern?</numerusform>
        </translation>
    </message>
    <message>
        <source>Controls and Camera…</source>
        <translation>Steuerung und Kamera…</translation>
    </message>
    <message>
        <source>Sets the keys, the gamepad and the camera for playing.</source>
        <translation>Legt Tasten, Gamepad und Kamera für das Spielen fest.</translation>
    </message>
    <message>
        <source>Move Graph</source>
        <translation>Move-Graph</translation>
    </message>
</context>
<context>
    <name>PoseCommands</name>
    <message>
        <source>New Move</source>
        <translation>Neuer Move</translation>
    </message>
    <message>
        <source>Starts an attack from the ready stance, to be posed key by key.</source>
        <translation>Beginnt einen Angriff in der Grundstellung, der Keyframe für Keyframe posiert wird.</translation>
    </message>
    <message>
        <source>New Move from This Frame</source>
        <translation>Neuer Move aus diesem Frame</translation>
    </message>
    <message>
        <source>Starts an attack from the pose that the viewport shows, of any humanoid clip.</source>
        <translation>Beginnt einen Angriff mit der gezeigten Pose, aus einem beliebigen humanoiden Clip.</translation>
    </message>
    <message>
        <source>Edit as Keys</source>
        <translation>Als Keyframes bearbeiten</translation>
    </message>
    <message>
        <source>Gives the attack or guard a keyed copy of its clip, whose poses you can change.</source>
        <translation>Gibt dem Angriff oder der Deckung eine Kopie des Clips aus Keyframes, deren Posen Sie ändern können.</translation>
    </message>
    <message>
        <source>Previous Key Pose</source>
        <translation>Vorige Schlüsselpose</translation>
    </message>
    <message>
        <source>Goes to the key before the playhead.</source>
        <translation>Geht zum Keyframe vor dem Abspielkopf.</translation>
    </message>
    <message>
        <source>Next Key Pose</source>
        <translation>Nächste Schlüsselpose</translation>
    </message>
    <message>
        <source>Goes to the key after the playhead.</source>
        <translation>Geht zum Keyframe nach dem Abspielkopf.</translation>
    </message>
    <message>
        <source>Add Key Pose</source>
        <translation>Schlüsselpose hinzufügen</translation>
    </message>
    <message>
        <source>Keys the pose at the playhead. Dragging a handle does that too.</source>
        <translation>Setzt am Abspielkopf einen Keyframe der Pose. Das Ziehen eines Griffpunkts tut das auch.</translation>
    </message>
    <message>
        <source>Add key</source>
        <translation>Keyframe hinzufügen</translation>
    </message>
    <message>
        <source>Delete Key Pose</source>
        <translation>Schlüsselpose löschen</translation>
    </message>
    <message>
        <source>Removes the key at the playhead.</source>
        <translation>Entfernt den Keyframe am Abspielkopf.</translation>
    </message>
    <message>
        <source>Delete key</source>
        <translation>Keyframe löschen</translation>
    </message>
    <message>
        <source>Copy Pose</source>
        <translation>Pose kopieren</translation>
    </message>
    <message>
        <source>Copies the pose that the viewport shows, of any humanoid clip.</source>
        <translation>Kopiert die gezeigte Pose, aus einem beliebigen humanoiden Clip.</translation>
    </message>
    <message>
        <source>Paste Pose</source>
        <translation>Pose einfügen</translation>
    </message>
    <message>
        <source>Keys the copied pose at the playhead.</source>
        <translation>Setzt die kopierte Pose am Abspielkopf als Keyframe.</translation>
    </message>
    <message>
        <source>Mirror Pose</source>
        <translation>Pose spiegeln</translation>
    </message>
    <message>
        <source>Swaps left and right in the key at the playhead.</source>
        <translation>Vertauscht links und rechts im Keyframe am Abspielkopf.</translation>
    </message>
    <message>
        <source>Mirror pose</source>
        <translation>Pose spiegeln</translation>
    </message>
    <message>
        <source>Two-Handed Grip</source>
        <translation>Beidhändiger Griff</translation>
    </message>
    <message>
        <source>Puts the left hand on the right hand&apos;s weapon, in the key at the playhead.</source>
        <translation>Legt im Keyframe am Abspielkopf die linke Hand an die Waffe der rechten.</translation>
    </message>
    <message>
        <source>Turn Edge into the Cut</source>
        <translation>Schneide in den Hieb drehen</translation>
    </message>
    <message>
        <source>Rolls the weapon in each key so that its edge leads the strike.</source>
        <translation>Dreht die Waffe in jedem Keyframe so, dass ihre Schneide den Schlag führt.</translation>
    </message>
    <message>
        <source>Onion Skins</source>
        <translation>Zwiebelschalen</translation>
    </message>
    <message>
        <source>Shows the key before the playhead in red, and the one after it in green.</source>
        <translation>Zeigt den Keyframe vor dem Abspielkopf in Rot und den danach in Grün.</translation>
    </message>
    <message>
        <source>This character lacks the clip, or it is not a humanoid&apos;s.</source>
        <translation>Dieser Figur fehlt der Clip, oder er ist nicht der eines Humanoiden.</translation>
    </message>
    <message>
        <source>New move</source>
        <translation>Neuer Move</translation>
    </message>
    <message>
        <source>new move</source>
        <translation>neuer Move</translation>
    </message>
    <message>
        <source>%1 keyed</source>
        <translation>%1 Keyframes</translation>
    </message>
    <message>
        <source>Edit as keys</source>
        <translation>Als Keyframes bearbeiten</translation>
    </message>
    <message>
        <source>Paste pose</source>
        <translation>Pose einfügen</translation>
    </message>
    <message>
        <source>The clipboard holds no pose. Copy one first.</source>
        <translation>Die Zwischenablage enthält keine Pose. Kopieren Sie zuerst eine.</translation>
    </message>
    <message>
        <source>Change grip</source>
        <translation>Griff ändern</translation>
    </message>
    <message>
        <source>The move has no strike yet, so there is no cut to follow.</source>
        <translation>Der Move hat noch keinen Schlag, dem die Schneide folgen könnte.</translation>
    </message>
    <message>
        <source>Turn edge into the cut</source>
        <translation>Schneide in den Hieb drehen</translation>
    </message>
</context>
<context>
    <name>PoseHandles</name>
    <message>
        <source>Hips</source>
        <translation>Hüfte</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>Brust</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Kopf</translation>
    </message>
    <message>
        <source>Right hand</source>
        <translation>Rechte Hand</translation>
    </message>
    <message>
        <source>Left hand</source>
        <translation>Linke Hand</translation>
    </message>
    <message>
        <source>Right foot</source>
        <translation>Rechter Fuß</translation>
    </message>
    <message>
        <source>Left foot</source>
        <translation>Linker Fuß</translation>
    </message>
    <message>
        <source>Tip</source>
        <translation>Spitze</translation>
    </message>
    <message>
        <source>Left weapon&apos;s tip</source>
        <translation>Spitze der linken Waffe</translation>
    </message>
</context>
<context>
    <name>PoseTool</name>
    <message>
        <source>Turn in pose</source>
        <translation>In der Pose drehen</translation>
    </message>
    <message>
        <source>Move in pose</source>
        <translation>In der Pose verschieben</translation>
    </message>
    <message>
        <source>%1: %2 cm out of reach</source>
        <translation>%1: %2 cm außer Reichweite</translation>
    </message>
    <message>
        <source>Click here or on the timeline to pause, and the handles appear.</source>
        <translation>Klicken Sie hier oder auf die Zeitleiste, um anzuhalten, dann erscheinen die Griffpunkte.</translation>
    </message>
    <message>
        <source>Hold Ctrl to snap. Esc cancels.</source>
        <translation>Halten Sie Strg, um einzurasten. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Drag a dot to pose the key at the playhead, or the square to point the blade. Click a dot for its arrows and rings.</source>
        <translation>Ziehen Sie einen Punkt, um den Keyframe am Abspielkopf zu posieren, oder das Quadrat, um die Klinge zu richten. Ein Klick auf einen Punkt zeigt Pfeile und Ringe.</translation>
    </message>
</context>
<context>
    <name>Posing</name>
    <message>
        <source>This character has no clip named &quot;%1&quot;.</source>
        <translation>Diese Figur hat keinen Clip namens „%1“.</translation>
    </message>
    <message>
        <source>Keys cannot be later than %1 s. Start a move from a frame of &quot;%2&quot; instead.</source>
        <translation>Keyframes können nicht später als %1 s liegen. Beginnen Sie stattdessen einen Move aus einem Frame von „%2“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a humanoid&apos;s clip, so it has no poses to key.</source>
        <translation>„%1“ ist kein Clip eines Humanoiden und hat daher keine Posen für Keyframes.</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Voreinstellungen</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>The system&apos;s</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Another language applies from the next start. The German text is model-translated. Project files are the same in every language.</source>
        <translation>Eine andere Sprache gilt ab dem nächsten Start. Der deutsche Text ist von einem Modell übersetzt. Projektdateien sind in jeder Sprache gleich.</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>Project Note</source>
        <translation>Projektnotiz</translation>
    </message>
    <message>
        <source>The viewport shows this to whoever opens the project.</source>
        <translation>Die Ansicht zeigt dies jedem, der das Projekt öffnet.</translation>
    </message>
    <message>
        <source>Change the project&apos;s note</source>
        <translation>Projektnotiz ändern</translation>
    </message>
</context>
<context>
    <name>Presets</name>
    <message>
        <source>Dry Volume</source>
        <translation>Trockenes Volumen</translation>
    </message>
    <message>
        <source>Ordinary air. Inside water, with a higher priority, it is a dry room.</source>
        <translation>Gewöhnliche Luft. Im Wasser und mit höherer Priorität ist es ein trockener Raum.</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Bodies splash into it, wade, swim and float.</source>
        <translation>Körper spritzen hinein, waten, schwimmen und treiben.</translation>
    </message>
    <message>
        <source>Lava</source>
        <translation>Lava</translation>
    </message>
    <message>
        <source>A thick liquid that costs 40 health a second and clears pickups.</source>
        <translation>Eine zähe Flüssigkeit, die 40 Gesundheit je Sekunde kostet und Pickups räumt.</translation>
    </message>
    <message>
        <source>Low Gravity</source>
        <translation>Geringe Schwerkraft</translation>
    </message>
    <message>
        <source>A sixth of the level&apos;s gravity.</source>
        <translation>Ein Sechstel der Schwerkraft des Levels.</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Strömung</translation>
    </message>
    <message>
        <source>Water that carries bodies and projectiles along.</source>
        <translation>Wasser, das Körper und Geschosse mitträgt.</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Eis</translation>
    </message>
    <message>
        <source>Almost no ground friction. It must hold the centre of a body.</source>
        <translation>Fast keine Bodenreibung. Die Mitte eines Körpers muss darin liegen.</translation>
    </message>
    <message>
        <source>Healing</source>
        <translation>Heilung</translation>
    </message>
    <message>
        <source>Gives back 10 health a second.</source>
        <translation>Gibt 10 Gesundheit je Sekunde zurück.</translation>
    </message>
    <message>
        <source>Place Name</source>
        <translation>Ortsname</translation>
    </message>
    <message>
        <source>Only names a place, and leaves physics to other volumes.</source>
        <translation>Benennt nur einen Ort und überlässt die Physik anderen Volumen.</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>The project has a value that cannot be simulated. See Problems.</source>
        <translation>Das Projekt hat einen Wert, der sich nicht simulieren lässt. Siehe Probleme.</translation>
    </message>
    <message>
        <source>This moment was played before your last edit.</source>
        <translation>Dieser Moment wurde vor Ihrer letzten Änderung gespielt.</translation>
    </message>
</context>
<context>
    <name>PreviewRun</name>
    <message>
        <source>Baking the navigation mesh</source>
        <translation>Navigationsmesh wird berechnet</translation>
    </message>
</context>
<context>
    <name>ProjectFiles</name>
    <message>
        <source>Don&apos;t Save</source>
        <translation>Nicht speichern</translation>
    </message>
</context>
<context>
    <name>ReachTool</name>
    <message>
        <source>Click a start to watch the flight from there. Esc goes back to selecting.</source>
        <translation>Klicken Sie auf einen Start, um den Flug von dort zu sehen. Esc führt zur Auswahl zurück.</translation>
    </message>
</context>
<context>
    <name>ReferenceEditor</name>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>Default volume</source>
        <translation>Standardvolumen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
</context>
<context>
    <name>Repeat</name>
    <message>
        <source>Back and forth</source>
        <translation>Hin und her</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Einmal</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>swing (%1)</source>
        <translation>Hieb (%1)</translation>
    </message>
    <message>
        <source>hit on %1</source>
        <translation>Treffer auf %1</translation>
    </message>
    <message>
        <source>block by %1</source>
        <translation>Block durch %1</translation>
    </message>
    <message>
        <source>strike on %1</source>
        <translation>Schlag gegen %1</translation>
    </message>
    <message>
        <source>touch of %1</source>
        <translation>Berührung von %1</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>Fehlschlag</translation>
    </message>
    <message>
        <source>swing cut short</source>
        <translation>abgebrochener Hieb</translation>
    </message>
    <message>
        <source>swing&apos;s end</source>
        <translation>Hiebende</translation>
    </message>
    <message>
        <source>move out of %1</source>
        <translation>Wechsel aus %1</translation>
    </message>
    <message>
        <source>move into %1</source>
        <translation>Wechsel in %1</translation>
    </message>
    <message>
        <source>wet step</source>
        <translation>nasser Schritt</translation>
    </message>
    <message>
        <source>dry step (%1)</source>
        <translation>trockener Schritt (%1)</translation>
    </message>
    <message>
        <source>splash into %1</source>
        <translation>Eintauchen in %1</translation>
    </message>
    <message>
        <source>splash out of %1</source>
        <translation>Auftauchen aus %1</translation>
    </message>
    <message>
        <source>pulse of %1</source>
        <translation>Impuls von %1</translation>
    </message>
    <message>
        <source>death (%1)</source>
        <translation>Tod (%1)</translation>
    </message>
    <message>
        <source>removal (%1)</source>
        <translation>Entfernung (%1)</translation>
    </message>
    <message>
        <source>pass over an obstacle</source>
        <translation>Flug über ein Hindernis</translation>
    </message>
    <message>
        <source>pass under an obstacle</source>
        <translation>Flug unter einem Hindernis</translation>
    </message>
    <message>
        <source>goal reached</source>
        <translation>Ziel erreicht</translation>
    </message>
    <message>
        <source>dead end</source>
        <translation>Sackgasse</translation>
    </message>
    <message>
        <source>lap round the goal</source>
        <translation>Runde um das Ziel</translation>
    </message>
    <message>
        <source>detour</source>
        <translation>Umweg</translation>
    </message>
    <message>
        <source>place with no name</source>
        <translation>Ort ohne Namen</translation>
    </message>
    <message>
        <source>place &quot;%1&quot;</source>
        <translation>Ort „%1“</translation>
    </message>
    <message>
        <source>blast</source>
        <translation>Explosion</translation>
    </message>
    <message>
        <source>state</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>The %1 at %2 s is now a %3.</source>
        <translation>Bei %2 s: statt %1 jetzt %3.</translation>
    </message>
    <message>
        <source>The %1 at %2 s now has size %3, not %4.</source>
        <translation>%1 bei %2 s hat jetzt die Größe %3 statt %4.</translation>
    </message>
    <message>
        <source>The %1 at %2 s now does %3 damage, not %4.</source>
        <translation>%1 bei %2 s macht jetzt %3 Schaden statt %4.</translation>
    </message>
    <message>
        <source>The %1 at %2 s now comes %3 ms later.</source>
        <translation>%1 bei %2 s kommt jetzt %3 ms später.</translation>
    </message>
    <message>
        <source>The %1 at %2 s now comes %3 ms sooner.</source>
        <translation>%1 bei %2 s kommt jetzt %3 ms früher.</translation>
    </message>
    <message>
        <source>The %1 at %2 s no longer happens.</source>
        <translation>%1 bei %2 s geschieht nicht mehr.</translation>
    </message>
    <message>
        <source>There is a new %1 at %2 s.</source>
        <translation>Neu bei %2 s: %1.</translation>
    </message>
    <message>
        <source>parry by %1</source>
        <translation>Parade von %1</translation>
    </message>
    <message>
        <source>dodge by %1</source>
        <translation>Ausweichen von %1</translation>
    </message>
    <message>
        <source>guard break on %1</source>
        <translation>Deckungsbruch bei %1</translation>
    </message>
    <message>
        <source>cue (%1)</source>
        <translation>Signal (%1)</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>%1 against the guard %2, at %3 m and turned %4°</source>
        <translation>%1 gegen die Deckung %2, bei %3 m und um %4° gedreht</translation>
    </message>
    <message>
        <source>%1 ms earlier</source>
        <translation>%1 ms früher</translation>
    </message>
    <message>
        <source>%1 ms later</source>
        <translation>%1 ms später</translation>
    </message>
    <message>
        <source>%1 against %2, begun %3, at %4 m and turned %5°</source>
        <translation>%1 gegen %2, %3 begonnen, bei %4 m und um %5° gedreht</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>Von oben</translation>
    </message>
    <message>
        <source>Since the baseline</source>
        <translation>Seit dem Vergleichsstand</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>This report was stopped before its end.</source>
        <translation>Dieser Bericht wurde vor seinem Ende gestoppt.</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Fälle</translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>Nichts hat sich geändert.</translation>
    </message>
    <message>
        <source>%1 (was %2)</source>
        <translation>%1 (vorher %2)</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>added</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>There is nothing to run. Add a scenario in Playtest.</source>
        <translation>Es gibt nichts auszuführen. Fügen Sie im Spieltest ein Szenario hinzu.</translation>
    </message>
    <message>
        <source>No attack comes near a guard. Give a weapon&apos;s table an attack and a guard in Attacks.</source>
        <translation>Kein Angriff kommt einer Deckung nahe. Geben Sie der Tabelle einer Waffe unter Angriffe einen Angriff und eine Deckung.</translation>
    </message>
    <message>
        <source>No weapon has an attack that can be played. Give a weapon a table, and fill a cell in Attacks.</source>
        <translation>Keine Waffe hat einen spielbaren Angriff. Geben Sie einer Waffe eine Tabelle und füllen Sie unter Angriffe eine Zelle.</translation>
    </message>
    <message>
        <source>%1. Unblocked, the meshes pass %2 cm apart and the traces %3; the block distance is %4.</source>
        <translation>%1. Ungeblockt passieren sich die Netze mit %2 cm Abstand und die Spuren mit %3; der Blockabstand ist %4.</translation>
    </message>
    <message>
        <source>%1 cm gives the fewest errors (%2). The project has %3 cm (%4).</source>
        <translation>%1 cm liegt am seltensten falsch (%2). Das Projekt hat %3 cm (%4).</translation>
    </message>
    <message>
        <source>Worst missed block: the meshes touch in %1 against %2, but the traces stay %3 cm apart.</source>
        <translation>Schlimmster verpasster Block: Bei %1 gegen %2 berühren sich die Netze, aber die Spuren bleiben %3 cm auseinander.</translation>
    </message>
    <message>
        <source>Worst false block: %2 blocks %1, though the meshes would pass %3 cm apart.</source>
        <translation>Schlimmster falscher Block: %2 blockt %1, obwohl die Netze %3 cm aneinander vorbeigingen.</translation>
    </message>
    <message>
        <source>Errors by block distance</source>
        <translation>Fehler nach Blockabstand</translation>
    </message>
    <message>
        <source>Each attack meets each guard at 3 distances and 3 angles. A block is missed if the meshes come within 1 cm, and false if they stay over 5 cm apart.</source>
        <translation>Jeder Angriff trifft auf jede Deckung, bei 3 Abständen und 3 Winkeln. Ein Block ist verpasst, wenn sich die Netze auf 1 cm nähern, und falsch, wenn sie über 5 cm auseinander bleiben.</translation>
    </message>
    <message>
        <source>Block distance (m)</source>
        <translation>Blockabstand (m)</translation>
    </message>
    <message>
        <source>Missed though touching</source>
        <translation>Verpasst trotz Berührung</translation>
    </message>
    <message>
        <source>Blocked though apart</source>
        <translation>Geblockt trotz Abstand</translation>
    </message>
    <message>
        <source>Blocks in all</source>
        <translation>Blocks insgesamt</translation>
    </message>
    <message>
        <source>%1 (%2, %3)</source>
        <translation>%1 (%2, %3)</translation>
    </message>
    <message>
        <source>Duel %1: %2 against %3</source>
        <translation>Duell %1: %2 gegen %3</translation>
    </message>
    <message>
        <source>Wins (%)</source>
        <translation>Siege (%)</translation>
    </message>
    <message>
        <source>At least (%)</source>
        <translation>Mindestens (%)</translation>
    </message>
    <message>
        <source>At most (%)</source>
        <translation>Höchstens (%)</translation>
    </message>
    <message>
        <source>Duels</source>
        <translation>Duelle</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Time to kill (s)</source>
        <translation>Zeit bis zum Sieg (s)</translation>
    </message>
    <message>
        <source>%1 wins %2% of its duels against the others (%3 to %4).</source>
        <translation>%1 gewinnt %2 % der Duelle gegen die anderen (%3 bis %4).</translation>
    </message>
    <message>
        <source>Damage by attack</source>
        <translation>Schaden nach Angriff</translation>
    </message>
    <message>
        <source>Bots choose evenly among the cells of their stance, so an attack that fills more cells is swung more often.</source>
        <translation>Bots wählen gleichmäßig unter den Zellen ihrer Haltung, daher wird ein Angriff, der mehr Zellen füllt, öfter geschlagen.</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Waffe</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Swings</source>
        <translation>Hiebe</translation>
    </message>
    <message>
        <source>Hit (%)</source>
        <translation>Treffer (%)</translation>
    </message>
    <message>
        <source>Blocked (%)</source>
        <translation>Geblockt (%)</translation>
    </message>
    <message>
        <source>Damage per swing</source>
        <translation>Schaden je Hieb</translation>
    </message>
    <message>
        <source>Of the weapon&apos;s damage (%)</source>
        <translation>Vom Schaden der Waffe (%)</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>%1 (%2) hits in only %3% of its swings.</source>
        <translation>%1 (%2) trifft nur in %3 % der Hiebe.</translation>
    </message>
    <message>
        <source>By stance</source>
        <translation>Nach Haltung</translation>
    </message>
    <message>
        <source>By weapon</source>
        <translation>Nach Waffe</translation>
    </message>
    <message>
        <source>Only the duels in which the two sides differ in this are counted.</source>
        <translation>Es zählen nur Duelle, in denen sich beide Seiten hierin unterscheiden.</translation>
    </message>
    <message>
        <source>Stance</source>
        <translation>Haltung</translation>
    </message>
    <message>
        <source>The stance %1</source>
        <translation>Die Haltung %1</translation>
    </message>
    <message>
        <source>The weapon %1</source>
        <translation>Die Waffe %1</translation>
    </message>
    <message>
        <source>Win rates</source>
        <translation>Siegquoten</translation>
    </message>
    <message>
        <source>Equal bots fight on bare ground for up to 60 s, swapping sides. A draw is half a win, the interval is 95%, and the time to kill is the median from the first swing.</source>
        <translation>Gleiche Bots kämpfen bis zu 60 s auf freiem Boden und tauschen die Seiten. Ein Remis ist ein halber Sieg, das Intervall beträgt 95 %, und die Zeit bis zum Sieg ist der Median ab dem ersten Hieb.</translation>
    </message>
    <message>
        <source>Who beats whom</source>
        <translation>Wer schlägt wen</translation>
    </message>
    <message>
        <source>The share of duels that the row&apos;s fighter wins against the column&apos;s.</source>
        <translation>Der Anteil der Duelle, die der Kämpfer der Zeile gegen den der Spalte gewinnt.</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>Its stance</source>
        <translation>Dessen Haltung</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>%1 with %2 in %3, at a dummy %4 m away</source>
        <translation>%1 mit %2 in %3, gegen eine Puppe in %4 m</translation>
    </message>
    <message>
        <source>%1 cannot be played: the character that holds the weapon has no such clip.</source>
        <translation>%1 lässt sich nicht spielen: Der Träger hat keinen solchen Clip.</translation>
    </message>
    <message>
        <source>%1 hits no dummy, ahead or at its reach.</source>
        <translation>%1 trifft keine Puppe, weder voraus noch auf Reichweite.</translation>
    </message>
    <message>
        <source>%1 is beaten in every respect by %2 in %3.</source>
        <translation>%1 wird in jeder Hinsicht von %2 in %3 übertroffen.</translation>
    </message>
    <message>
        <source>Frame data</source>
        <translation>Framedaten</translation>
    </message>
    <message>
        <source>Each attack is played standing, at a dummy of 100 health. An advantage is how much sooner the attacker is free than its target.</source>
        <translation>Jeder Angriff wird im Stand gegen eine Puppe mit 100 Gesundheit gespielt. Ein Vorteil sagt, wie viel früher der Angreifer frei ist als sein Ziel.</translation>
    </message>
    <message>
        <source>Wind-up (s)</source>
        <translation>Ausholen (s)</translation>
    </message>
    <message>
        <source>Active (s)</source>
        <translation>Aktiv (s)</translation>
    </message>
    <message>
        <source>Recovery (s)</source>
        <translation>Erholung (s)</translation>
    </message>
    <message>
        <source>On hit (s)</source>
        <translation>Bei Treffer (s)</translation>
    </message>
    <message>
        <source>On block (s)</source>
        <translation>Bei Block (s)</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>Damage/s</source>
        <translation>Schaden/s</translation>
    </message>
    <message>
        <source>Hits to kill</source>
        <translation>Treffer zum Sieg</translation>
    </message>
    <message>
        <source>Reach (m)</source>
        <translation>Reichweite (m)</translation>
    </message>
    <message>
        <source>Ground (m²)</source>
        <translation>Fläche (m²)</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Geblockt</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Verfehlt</translation>
    </message>
    <message>
        <source>Traded</source>
        <translation>Abtausch</translation>
    </message>
    <message>
        <source>Hit first</source>
        <translation>Zu spät</translation>
    </message>
    <message>
        <source>Attack against guard</source>
        <translation>Angriff gegen Deckung</translation>
    </message>
    <message>
        <source>Attack against attack</source>
        <translation>Angriff gegen Angriff</translation>
    </message>
    <message>
        <source>48 cases a cell: 4 distances within the attack&apos;s reach, 6 angles round the defender, and the guard raised early or at the last moment.</source>
        <translation>48 Fälle je Zelle: 4 Abstände in Reichweite des Angriffs, 6 Winkel um den Verteidiger und die Deckung früh oder im letzten Moment gehoben.</translation>
    </message>
    <message>
        <source>45 cases a cell: 3 distances, 3 angles, and 5 starts up to 0.2 s apart. An attack plays in the medium stance if that has it.</source>
        <translation>45 Fälle je Zelle: 3 Abstände, 3 Winkel und 5 Startzeiten mit bis zu 0,2 s Abstand. Ein Angriff spielt in der Haltung „medium“, wenn sie ihn hat.</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>Deckung</translation>
    </message>
    <message>
        <source>Its attack</source>
        <translation>Dessen Angriff</translation>
    </message>
    <message>
        <source>%1 (%)</source>
        <translation>%1 (%)</translation>
    </message>
    <message>
        <source>No guard blocks %1 (%2).</source>
        <translation>Keine Deckung blockt %1 (%2).</translation>
    </message>
    <message>
        <source>The guard %1 (%2) blocks nothing.</source>
        <translation>Die Deckung %1 (%2) blockt nichts.</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blocks</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>Tode</translation>
    </message>
    <message>
        <source>Splashes</source>
        <translation>Spritzer</translation>
    </message>
    <message>
        <source>Wet steps</source>
        <translation>Nasse Schritte</translation>
    </message>
    <message>
        <source>Pain pulses</source>
        <translation>Schmerzimpulse</translation>
    </message>
    <message>
        <source>Arrivals</source>
        <translation>Ankünfte</translation>
    </message>
    <message>
        <source>Stuck or orbiting</source>
        <translation>Fest oder kreisend</translation>
    </message>
    <message>
        <source>classic</source>
        <translation>klassisch</translation>
    </message>
    <message>
        <source>default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>%1 under the %2 rules at %3 ticks a second</source>
        <translation>%1 mit den Regeln „%2“ bei %3 Ticks je Sekunde</translation>
    </message>
    <message>
        <source>%1: %2 instead of %3</source>
        <translation>%1: %2 statt %3</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Scenarios under each set of rules</source>
        <translation>Szenarien unter jedem Regelsatz</translation>
    </message>
    <message>
        <source>Classic sets the melee, splash and flight rules all to classic. Bots act once a tick, so their fights take another course at another rate.</source>
        <translation>Klassisch setzt Nahkampf-, Spritz- und Flugregel auf klassisch. Bots handeln einmal je Tick, daher verlaufen ihre Kämpfe bei anderer Rate anders.</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Ticks per second</source>
        <translation>Ticks je Sekunde</translation>
    </message>
    <message>
        <source>Failed expectations</source>
        <translation>Verfehlte Erwartungen</translation>
    </message>
    <message>
        <source>%1 differs under the classic rules at %2 ticks a second. %3.</source>
        <translation>%1 weicht unter den klassischen Regeln bei %2 Ticks je Sekunde ab. %3.</translation>
    </message>
    <message>
        <source>Matchups</source>
        <translation>Paarungen</translation>
    </message>
    <message>
        <source>Block distance</source>
        <translation>Blockabstand</translation>
    </message>
    <message>
        <source>Rules and tick rates</source>
        <translation>Regeln und Tickraten</translation>
    </message>
    <message>
        <source>It has values that cannot be simulated. Open it to see them.</source>
        <translation>Es hat Werte, die sich nicht simulieren lassen. Öffnen Sie es, um sie zu sehen.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message numerus="yes">
        <source>%n missed block(s)</source>
        <translation>
            <numerusform>%n verpasster Block</numerusform>
            <numerusform>%n verpasste Blocks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n false block(s)</source>
        <translation>
            <numerusform>%n falscher Block</numerusform>
            <numerusform>%n falsche Blocks</numerusform>
        </translation>
    </message>
    <message>
        <source>No combo is true, and no attack links to another. Add a link in Attacks, or lengthen an attack&apos;s hit stun.</source>
        <translation>Keine Kombo ist echt, und kein Angriff führt zu einem anderen. Fügen Sie unter Angriffe einen Übergang hinzu, oder verlängern Sie eine Trefferstarre.</translation>
    </message>
    <message>
        <source>The guard %1 (%2) is left out: within its arc it blocks at any block distance.</source>
        <translation>Die Deckung %1 (%2) wird ausgelassen: In ihrem Winkel blockt sie bei jedem Blockabstand.</translation>
    </message>
    <message>
        <source>%1 with %2 in %3, from %4 m</source>
        <translation>%1 mit %2 in %3, aus %4 m</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>Dann</translation>
    </message>
    <message>
        <source>Duration (s)</source>
        <translation>Dauer (s)</translation>
    </message>
    <message>
        <source>Margin (ms)</source>
        <translation>Spielraum (ms)</translation>
    </message>
    <message>
        <source>From (m)</source>
        <translation>Aus (m)</translation>
    </message>
    <message>
        <source>True combos</source>
        <translation>Echte Kombos</translation>
    </message>
    <message>
        <source>The target cannot act from the first hit to the last. Each attack has its 8 most damaging combos. The margin is how much later the tightest hit could land.</source>
        <translation>Das Ziel kann vom ersten bis zum letzten Treffer nicht handeln. Je Angriff stehen hier die 8 stärksten Kombos. Der Spielraum sagt, wie viel später der knappste Treffer landen könnte.</translation>
    </message>
    <message>
        <source>Endless combos</source>
        <translation>Endlose Kombos</translation>
    </message>
    <message>
        <source>The last moves repeat with no loss of reach or of any meter. The figures are for one repeat.</source>
        <translation>Die letzten Moves wiederholen sich ohne Verlust an Reichweite oder einer Leiste. Die Zahlen gelten für eine Wiederholung.</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Übergänge</translation>
    </message>
    <message>
        <source>Each link is taken as soon as it can be after a hit. With a negative margin the target can act for that long before the next hit.</source>
        <translation>Jeder Übergang wird nach einem Treffer so früh wie möglich genommen. Bei negativem Spielraum kann das Ziel vor dem nächsten Treffer so lange handeln.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>misses</source>
        <translation>verfehlt</translation>
    </message>
    <message>
        <source>true combo</source>
        <translation>echte Kombo</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>Lücke</translation>
    </message>
    <message>
        <source>The search from %1 (%2, %3) was cut short, so there may be longer combos.</source>
        <translation>Die Suche ab %1 (%2, %3) wurde abgebrochen, es kann also längere Kombos geben.</translation>
    </message>
    <message>
        <source>Endless ones aside, the most damaging combo of %1 is %2 in %3: %4 damage.</source>
        <translation>Von endlosen abgesehen ist die stärkste Kombo von %1 %2 in %3: %4 Schaden.</translation>
    </message>
    <message>
        <source>The most damaging combo of %1 is %2 in %3: %4 damage.</source>
        <translation>Die stärkste Kombo von %1 ist %2 in %3: %4 Schaden.</translation>
    </message>
    <message>
        <source>%1, repeated</source>
        <translation>%1, wiederholt</translation>
    </message>
    <message>
        <source>%1 (%2, %3) repeats for ever, and the target can never act.</source>
        <translation>%1 (%2, %3) wiederholt sich endlos, und das Ziel kann nie handeln.</translation>
    </message>
    <message>
        <source>%1 at %2 m</source>
        <translation>%1 auf %2 m</translation>
    </message>
    <message>
        <source>%1 against the guard %2 at %3 m</source>
        <translation>%1 gegen die Deckung %2 auf %3 m</translation>
    </message>
    <message>
        <source>%1, answered with %2 at %3 ms</source>
        <translation>%1, beantwortet mit %2 bei %3 ms</translation>
    </message>
    <message>
        <source>Its move</source>
        <translation>Sein Move</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>Blößen</translation>
    </message>
    <message>
        <source>An opening is how long the defender can act before the attacker can. After a miss it counts from the end of the last strike window.</source>
        <translation>Eine Blöße ist die Zeit, die der Verteidiger vor dem Angreifer handeln kann. Nach einem Fehlschlag zählt sie ab dem Ende des letzten Schlagfensters.</translation>
    </message>
    <message>
        <source>On block (ms)</source>
        <translation>Bei Block (ms)</translation>
    </message>
    <message>
        <source>Punishes on block</source>
        <translation>Bestraft bei Block</translation>
    </message>
    <message>
        <source>On miss (ms)</source>
        <translation>Verfehlt (ms)</translation>
    </message>
    <message>
        <source>Punishes on miss</source>
        <translation>Bestraft wenn verfehlt</translation>
    </message>
    <message>
        <source>Punishes</source>
        <translation>Bestrafungen</translation>
    </message>
    <message>
        <source>The move starts with the opening, running in if it must, and hits before the attacker can act. The margin is the time to spare.</source>
        <translation>Der Move beginnt mit der Blöße, läuft wenn nötig heran und trifft, bevor der Angreifer handeln kann. Der Spielraum ist die übrige Zeit.</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Parries and rolls</source>
        <translation>Paraden und Rollen</translation>
    </message>
    <message>
        <source>A press in this span parries or evades the attack, and takes no hit. Times count from the attack&apos;s press, and a frame is one tick.</source>
        <translation>Ein Druck in dieser Spanne pariert den Angriff oder weicht ihm aus, ohne getroffen zu werden. Zeiten zählen ab dem Druck des Angriffs, und ein Frame ist ein Tick.</translation>
    </message>
    <message>
        <source>From (ms)</source>
        <translation>Von (ms)</translation>
    </message>
    <message>
        <source>To (ms)</source>
        <translation>Bis (ms)</translation>
    </message>
    <message>
        <source>Span (ms)</source>
        <translation>Spanne (ms)</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>geblockt</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>verfehlt</translation>
    </message>
    <message>
        <source>Nothing punishes %1 (%2), blocked or missed.</source>
        <translation>Nichts bestraft %1 (%2), ob geblockt oder verfehlt.</translation>
    </message>
    <message>
        <source>No parry or roll beats %1 (%2).</source>
        <translation>Keine Parade und keine Rolle schlägt %1 (%2).</translation>
    </message>
    <message>
        <source>Parried (%)</source>
        <translation>Pariert (%)</translation>
    </message>
    <message>
        <source>Evaded (%)</source>
        <translation>Ausgewichen (%)</translation>
    </message>
    <message>
        <source>Guard broken (%)</source>
        <translation>Deckung gebrochen (%)</translation>
    </message>
    <message>
        <source>Guard broken</source>
        <translation>Deckung gebrochen</translation>
    </message>
    <message>
        <source>Parried</source>
        <translation>Pariert</translation>
    </message>
    <message>
        <source>Evaded</source>
        <translation>Ausgewichen</translation>
    </message>
    <message>
        <source>Combos</source>
        <translation>Kombos</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Konter</translation>
    </message>
</context>
<context>
    <name>ReportFiles</name>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Webseite (*.html)</translation>
    </message>
    <message>
        <source>The table shown, as CSV (*.csv)</source>
        <translation>Die gezeigte Tabelle als CSV (*.csv)</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>Save Report</source>
        <translation>Bericht speichern</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>Compare with Another Version</source>
        <translation>Mit anderer Version vergleichen</translation>
    </message>
    <message>
        <source>Tiltyard projects (*.tiltyard)</source>
        <translation>Tiltyard-Projekte (*.tiltyard)</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
</context>
<context>
    <name>ReportReplay</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Click any figure or finding below to replay the case behind it.</source>
        <translation>Klicken Sie unten auf eine Zahl oder einen Befund, um den Fall dahinter abzuspielen.</translation>
    </message>
</context>
<context>
    <name>ReportRowsModel</name>
    <message>
        <source>Plan</source>
        <translation>Draufsicht</translation>
    </message>
    <message>
        <source>Wins, from 0 to 100%</source>
        <translation>Siege, von 0 bis 100 %</translation>
    </message>
    <message>
        <source>Since the
baseline</source>
        <translation>Seit dem
Vergleichsstand</translation>
    </message>
</context>
<context>
    <name>ReportScopeButton</name>
    <message>
        <source>Choose the weapons and stances</source>
        <translation>Waffen und Haltungen wählen</translation>
    </message>
    <message>
        <source>Every Weapon and Stance</source>
        <translation>Jede Waffe und Haltung</translation>
    </message>
    <message>
        <source>As in the Scenario</source>
        <translation>Wie im Szenario</translation>
    </message>
</context>
<context>
    <name>Ribbon</name>
    <message>
        <source>Misses by %1</source>
        <translation>Verfehlt um %1</translation>
    </message>
</context>
<context>
    <name>RootMotion</name>
    <message>
        <source>Keep in the pose</source>
        <translation>In der Pose lassen</translation>
    </message>
    <message>
        <source>Move the body</source>
        <translation>Körper bewegen</translation>
    </message>
    <message>
        <source>Strip</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>RouteOverlay</name>
    <message>
        <source>Flyable space: add a flyer to see it.</source>
        <translation>Flugraum: Fügen Sie einen Flieger hinzu, um ihn zu sehen.</translation>
    </message>
    <message>
        <source>The nearest of the space that %1 can reach, at its height of %2 m</source>
        <translation>Der nächste Teil des Raums, den %1 erreicht, auf seiner Höhe von %2 m</translation>
    </message>
    <message>
        <source>The space that %1 can reach, at its height of %2 m</source>
        <translation>Der Raum, den %1 erreicht, auf seiner Höhe von %2 m</translation>
    </message>
    <message>
        <source>%1 has no room where it starts.</source>
        <translation>%1 hat an seinem Start keinen Platz.</translation>
    </message>
    <message>
        <source>Finding the flyable space…</source>
        <translation>Flugraum wird ermittelt…</translation>
    </message>
    <message>
        <source>Planning flights</source>
        <translation>Flüge werden geplant</translation>
    </message>
</context>
<context>
    <name>RouteView</name>
    <message>
        <source>Walkable Area</source>
        <translation>Begehbare Fläche</translation>
    </message>
    <message>
        <source>Shows the navigation mesh: where the selected fighter can walk, swim and drop.</source>
        <translation>Zeigt das Navigationsmesh: wo der ausgewählte Kämpfer gehen, schwimmen und hinabspringen kann.</translation>
    </message>
    <message>
        <source>Walkable area of the mannequin</source>
        <translation>Begehbare Fläche der Gliederpuppe</translation>
    </message>
    <message>
        <source>Walkable area of %1. It cannot get to the grey parts.</source>
        <translation>Begehbare Fläche von %1. Die grauen Teile sind nicht erreichbar.</translation>
    </message>
    <message>
        <source>Finding where fighters can walk</source>
        <translation>Begehbare Flächen werden gesucht</translation>
    </message>
</context>
<context>
    <name>Routes</name>
    <message>
        <source>%1 cannot be routed from its start: %2.</source>
        <translation>Für %1 gibt es vom Start aus keine Route: %2.</translation>
    </message>
    <message>
        <source>Move the point onto the ground</source>
        <translation>Den Punkt auf den Boden setzen</translation>
    </message>
    <message>
        <source>%1 cannot reach patrol point %2: %3.</source>
        <translation>%1 kann Patrouillenpunkt %2 nicht erreichen: %3.</translation>
    </message>
    <message>
        <source>%1 cannot reach its goal: %2.</source>
        <translation>%1 kann sein Ziel nicht erreichen: %2.</translation>
    </message>
    <message>
        <source>%1 cannot reach the start of %2: %3.</source>
        <translation>%1 kann den Start von %2 nicht erreichen: %3.</translation>
    </message>
    <message>
        <source>%1 cannot reach the start of any foe. The nearest is %2: %3.</source>
        <translation>%1 kann den Start keines Gegners erreichen. Der nächste ist %2: %3.</translation>
    </message>
    <message>
        <source>the ground at %1 is too small to walk on</source>
        <translation>der Boden bei %1 ist zu klein zum Gehen</translation>
    </message>
    <message>
        <source>the walkable area ends at %1, %2 m short of the goal</source>
        <translation>die begehbare Fläche endet bei %1, %2 m vor dem Ziel</translation>
    </message>
    <message>
        <source>%1 closes the way at %2 and does not open</source>
        <translation>%1 versperrt den Weg bei %2 und öffnet sich nicht</translation>
    </message>
    <message>
        <source>the way leads through %1 at %2, which would do about %3 damage, and %4 has %5 health</source>
        <translation>der Weg führt bei %2 durch %1, was etwa %3 Schaden machen würde, und %4 hat %5 Gesundheit</translation>
    </message>
    <message>
        <source>the slope at %1 is %2 degrees and %3 climbs %4</source>
        <translation>die Steigung bei %1 beträgt %2 Grad, und %3 schafft %4</translation>
    </message>
    <message>
        <source>the ceiling at %1 is %2 m high and %3 needs %4</source>
        <translation>die Decke bei %1 ist %2 m hoch, und %3 braucht %4</translation>
    </message>
    <message>
        <source>the doorway at %1 is %2 m wide and %3 needs %4</source>
        <translation>die Tür bei %1 ist %2 m breit, und %3 braucht %4</translation>
    </message>
    <message>
        <source>the doorway at %1 is %2 m wide and a route for %3 needs %4</source>
        <translation>die Tür bei %1 ist %2 m breit, und eine Route für %3 braucht %4</translation>
    </message>
    <message>
        <source>a wall of %1 stands at %2, %3 m short of the goal, with no opening</source>
        <translation>eine Wand von %1 steht bei %2, %3 m vor dem Ziel, ohne Öffnung</translation>
    </message>
    <message>
        <source>the bank at %1 is %2 m above the water and %3 climbs out on %4</source>
        <translation>das Ufer bei %1 liegt %2 m über dem Wasser, und %3 schafft %4</translation>
    </message>
    <message>
        <source>the ledge at %1 is %2 m high and %3 steps up %4</source>
        <translation>die Stufe bei %1 ist %2 m hoch, und %3 steigt %4</translation>
    </message>
    <message>
        <source>the gap at %1 is %2 m wide and routes do not jump</source>
        <translation>die Lücke bei %1 ist %2 m breit, und Routen springen nicht</translation>
    </message>
    <message>
        <source>the ground ends at %1, %2 m short of the goal</source>
        <translation>der Boden endet bei %1, %2 m vor dem Ziel</translation>
    </message>
    <message>
        <source>the drop at %1 is %2 m deep and %3 drops %4</source>
        <translation>der Absatz bei %1 ist %2 m tief, und %3 springt %4 hinab</translation>
    </message>
    <message>
        <source>%1 is inside %2</source>
        <translation>%1 liegt in %2</translation>
    </message>
    <message>
        <source>there is no ground under %1</source>
        <translation>unter %1 ist kein Boden</translation>
    </message>
    <message>
        <source>%1 is %2 m above the ground</source>
        <translation>%1 liegt %2 m über dem Boden</translation>
    </message>
    <message>
        <source>%1 is on %2, and routes do not ride movers</source>
        <translation>%1 liegt auf %2, und Routen fahren nicht auf Movern</translation>
    </message>
    <message>
        <source>(%1, %2, %3)</source>
        <translation>(%1; %2; %3)</translation>
    </message>
    <message>
        <source>It has come up to %1.</source>
        <translation>Er hat %1 erreicht.</translation>
    </message>
    <message>
        <source>Its feet are within %1 m of %2.</source>
        <translation>Seine Füße sind höchstens %1 m von %2 entfernt.</translation>
    </message>
    <message>
        <source>%1 cannot reach %2: %3.</source>
        <translation>%1 kann %2 nicht erreichen: %3.</translation>
    </message>
    <message>
        <source>%1 stands at %2, %3 m short of the goal, and leaves no room to pass</source>
        <translation>%1 steht bei %2, %3 m vor dem Ziel, und lässt keinen Platz zum Vorbeigehen</translation>
    </message>
    <message>
        <source>its speed at %1 is 0</source>
        <translation>seine Geschwindigkeit bei %1 ist 0</translation>
    </message>
    <message>
        <source>the current of %1 at %2 runs at %3 m/s, and %4 makes %5</source>
        <translation>die Strömung von %1 bei %2 fließt mit %3 m/s, und %4 schafft %5</translation>
    </message>
    <message>
        <source>it gets no further than %1, %2 m from the goal</source>
        <translation>er kommt nicht weiter als %1, %2 m vom Ziel</translation>
    </message>
    <message>
        <source>it does not fit at %1, where it is in %2</source>
        <translation>er passt nicht an %1, wo er in %2 steckt</translation>
    </message>
    <message>
        <source>%1 leaves it no room at the goal. The nearest that it can get is %2</source>
        <translation>%1 lässt ihm am Ziel keinen Platz. Am nächsten kommt er bei %2</translation>
    </message>
    <message>
        <source>the opening at %1 is %2 m wide and the flyer needs more than %3 m</source>
        <translation>die Öffnung bei %1 ist %2 m breit, und der Flieger braucht mehr als %3 m</translation>
    </message>
    <message>
        <source>the opening at %1 is %2 m high and the flyer needs more than %3 m</source>
        <translation>die Öffnung bei %1 ist %2 m hoch, und der Flieger braucht mehr als %3 m</translation>
    </message>
    <message>
        <source>a smaller flyer would get through the opening at %1, but this one does not fit</source>
        <translation>ein kleinerer Flieger käme durch die Öffnung bei %1, dieser aber passt nicht</translation>
    </message>
    <message>
        <source>no opening leads out of the space that it is in. The nearest that it can get is %1</source>
        <translation>keine Öffnung führt aus dem Raum, in dem er ist. Am nächsten kommt er bei %1</translation>
    </message>
    <message>
        <source>no opening leads into the space that the goal is in. The nearest that it can get is %1</source>
        <translation>keine Öffnung führt in den Raum, in dem das Ziel ist. Am nächsten kommt er bei %1</translation>
    </message>
    <message>
        <source>the search gave up after getting as far as %1. Add patrol points on the way</source>
        <translation>die Suche gab auf, nachdem sie bis %1 gekommen war. Setzen Sie unterwegs Patrouillenpunkte</translation>
    </message>
    <message>
        <source>it gets no further than %1, %2 m from the goal. The last thing in its way was %3</source>
        <translation>er kommt nicht weiter als %1, %2 m vom Ziel. Zuletzt war %3 im Weg</translation>
    </message>
</context>
<context>
    <name>RuleList</name>
    <message>
        <source>any</source>
        <translation>beliebig</translation>
    </message>
</context>
<context>
    <name>SampleNotes</name>
    <message>
        <source>A fighter hits a dummy, a ball splashes into a pool and a bird flies over a wall to its goal. Change things while it plays: move the dummy out of reach, raise the ball for a bigger splash, or drag the bird&apos;s goal. Select an event to see why it happened.</source>
        <translation>Ein Kämpfer trifft eine Puppe, ein Ball platscht in ein Becken, und ein Vogel fliegt über eine Mauer zu seinem Ziel. Ändern Sie etwas, während es läuft: Rücken Sie die Puppe außer Reichweite, heben Sie den Ball an oder ziehen Sie das Ziel des Vogels. Wählen Sie ein Ereignis, um seinen Grund zu sehen.</translation>
    </message>
    <message>
        <source>The sword table fills all 60 attack cells and 15 guard cells. Select a cell in the Attacks workspace to see it played. The other scenarios show every attack, guard and weapon, and in &quot;sparring&quot; you fight a bot.</source>
        <translation>Die Tabelle „sword“ füllt alle 60 Angriffs- und 15 Deckungszellen. Wählen Sie im Arbeitsbereich Angriffe eine Zelle, um sie zu sehen. Die anderen Szenarien zeigen jeden Angriff, jede Deckung und jede Waffe, und in „sparring“ kämpfen Sie gegen einen Bot.</translation>
    </message>
    <message>
        <source>The priority bug. The bell and the lift are dry and outrank the lake, yet every step in them splashes: the red stripes mark where. To cure it, set Splash rule to Priority below, or take the fix in Problems, which cuts the bell out of the lake.</source>
        <translation>Der Prioritätsfehler. Glocke und Aufzug sind trocken und stehen über dem See, doch jeder Schritt darin spritzt: Die roten Streifen zeigen, wo. Stellen Sie zur Abhilfe unten die Spritzregel auf Priorität, oder nehmen Sie unter Probleme die Korrektur, die die Glocke aus dem See ausschneidet.</translation>
    </message>
    <message>
        <source>Select the crow to see the path that it will fly, then drag its goal, the slab or the pillar. The Flyers tab pins a path, shows both flight rules, sets off blasts and maps which starts arrive. The other scenarios are a low ceiling, a dead end, a chase and a flock.</source>
        <translation>Wählen Sie die Krähe („crow“), um ihre Flugbahn zu sehen, und ziehen Sie dann ihr Ziel, die Platte oder die Säule. Der Reiter Flieger heftet eine Bahn an, zeigt beide Flugregeln, löst Explosionen aus und kartiert, welche Starts ankommen. Die anderen Szenarien sind eine niedrige Decke, eine Sackgasse, eine Jagd und ein Schwarm.</translation>
    </message>
    <message>
        <source>Press Shift+F5 to fight. Every blow, block and roll costs stamina. Lock on, press attack three times for a combo, hold heavy to charge, and kick a raised guard. Dodge just before the axe lands to roll through it, then attack out of the roll. Try a shorter invulnerable window on the rolls in the Attacks workspace.</source>
        <translation>Drücken Sie Umschalt+F5, um zu kämpfen. Jeder Schlag, Block und jede Rolle kostet Ausdauer. Erfassen Sie das Ziel, drücken Sie dreimal Angriff für eine Kombo, halten Sie heavy zum Aufladen, und treten Sie gegen eine erhobene Deckung. Weichen Sie aus, kurz bevor die Axt trifft, und greifen Sie aus der Rolle an. Probieren Sie unter Angriffe ein kürzeres Unverwundbarkeitsfenster für die Rollen.</translation>
    </message>
    <message>
        <source>Press Shift+F5 to fight. The direction that you hold picks one of eight cuts, or one of four guards. Parry just before a blow lands, then attack to riposte. In a wind-up, press heavy to feint, or back and attack to turn the cut into a thrust: both beat an early parry. Kick a raised guard.</source>
        <translation>Drücken Sie Umschalt+F5, um zu kämpfen. Die gehaltene Richtung wählt einen von acht Hieben oder eine von vier Deckungen. Parieren Sie kurz vor einem Treffer, und greifen Sie dann zur Riposte an. Drücken Sie beim Ausholen heavy für eine Finte, oder zurück und Angriff für einen Stich: Beides schlägt eine frühe Parade. Treten Sie gegen eine erhobene Deckung.</translation>
    </message>
    <message>
        <source>Press Shift+F5 to fight. Three waves attack. Press attack up to four times for a combo, or end it early with heavy: an uppercut after one slash, a whirlwind after two and a smash after three. Those cost focus. Heavy alone dashes in, a kick makes room, and rolls are free. The brute cannot be stunned in mid-swing.</source>
        <translation>Drücken Sie Umschalt+F5, um zu kämpfen. Drei Wellen greifen an. Drücken Sie bis zu viermal Angriff für eine Kombo, oder beenden Sie sie früher mit heavy: ein Aufwärtshieb nach einem Schlag, ein Wirbel nach zwei und ein Schmetterschlag nach drei. Diese kosten Fokus. Heavy allein stürmt vor, ein Tritt schafft Platz, und Rollen sind kostenlos. Der Hüne lässt sich im Hieb nicht betäuben.</translation>
    </message>
    <message>
        <source>The cutaway (Shift+C) takes off the roof. The guard, the pilgrim and the bat find their own way, so drag their patrol points. Rank the flood above the air pocket, or press Shift+F5 and swim to it.</source>
        <translation>Die Schnittansicht (Umschalt+C) nimmt das Dach ab. Wache, Pilger und Fledermaus finden selbst ihren Weg; ziehen Sie ihre Patrouillenpunkte. Stufen Sie die Flut über der Luftblase ein, oder drücken Sie Umschalt+F5 und schwimmen Sie hin.</translation>
    </message>
</context>
<context>
    <name>Samples</name>
    <message>
        <source>First Steps</source>
        <translation>Erste Schritte</translation>
    </message>
    <message>
        <source>A sample with a swing, a splash and a flight.</source>
        <translation>Ein Beispiel mit einem Hieb, einem Spritzer und einem Flug.</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>Duell</translation>
    </message>
    <message>
        <source>A sample with the whole armoury and a full attack table.</source>
        <translation>Ein Beispiel mit der ganzen Rüstkammer und einer vollen Angriffstabelle.</translation>
    </message>
    <message>
        <source>Diving Bell</source>
        <translation>Taucherglocke</translation>
    </message>
    <message>
        <source>A sample that shows the priority bug and its cure.</source>
        <translation>Ein Beispiel, das den Prioritätsfehler und seine Abhilfe zeigt.</translation>
    </message>
    <message>
        <source>Aviary</source>
        <translation>Voliere</translation>
    </message>
    <message>
        <source>A sample with flyers and every kind of obstacle.</source>
        <translation>Ein Beispiel mit Fliegern und jeder Art von Hindernis.</translation>
    </message>
    <message>
        <source>ground</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Stamina Duel</source>
        <translation>Ausdauerduell</translation>
    </message>
    <message>
        <source>A sample with combos, charged blows, rolls and stamina.</source>
        <translation>Ein Beispiel mit Kombos, aufgeladenen Schlägen, Rollen und Ausdauer.</translation>
    </message>
    <message>
        <source>Directional Duel</source>
        <translation>Richtungsduell</translation>
    </message>
    <message>
        <source>A sample with eight cuts, feints, parries and ripostes.</source>
        <translation>Ein Beispiel mit acht Hieben, Finten, Paraden und Riposten.</translation>
    </message>
    <message>
        <source>Crowd Brawl</source>
        <translation>Massenkampf</translation>
    </message>
    <message>
        <source>A sample with fast combos against waves of bots.</source>
        <translation>Ein Beispiel mit schnellen Kombos gegen Wellen von Bots.</translation>
    </message>
    <message>
        <source>Flooded Crypt</source>
        <translation>Geflutete Gruft</translation>
    </message>
    <message>
        <source>A sample with roofed rooms, an air pocket, and patrols through doors.</source>
        <translation>Ein Beispiel mit überdachten Räumen, einer Luftblase und Patrouillen durch Türen.</translation>
    </message>
</context>
<context>
    <name>ScenarioCommands</name>
    <message>
        <source>Expect This</source>
        <translation>Dies erwarten</translation>
    </message>
    <message>
        <source>Makes the scenario expect as many events like the selected one as it now has.</source>
        <translation>Das Szenario erwartet dann so viele Ereignisse wie das gewählte, wie es jetzt hat.</translation>
    </message>
    <message>
        <source>Try Suggested Value</source>
        <translation>Diesen Wert probieren</translation>
    </message>
    <message>
        <source>Sets the one value that would change the selected event&apos;s outcome, and replays.</source>
        <translation>Setzt den einen Wert, der das Ergebnis des gewählten Ereignisses ändern würde, und wiederholt.</translation>
    </message>
    <message>
        <source>Add opponent</source>
        <translation>Gegner hinzufügen</translation>
    </message>
    <message>
        <source>Add player</source>
        <translation>Spieler hinzufügen</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Adds an armed fighter for you to control.</source>
        <translation>Fügt einen bewaffneten Kämpfer hinzu, den Sie steuern.</translation>
    </message>
    <message>
        <source>Opponent Who Stands</source>
        <translation>Stehender Gegner</translation>
    </message>
    <message>
        <source>Adds a fighter that faces the player and does nothing.</source>
        <translation>Fügt einen Kämpfer hinzu, der zum Spieler blickt und nichts tut.</translation>
    </message>
    <message>
        <source>Opponent Who Guards</source>
        <translation>Deckender Gegner</translation>
    </message>
    <message>
        <source>Adds a fighter that holds its guard.</source>
        <translation>Fügt einen Kämpfer hinzu, der seine Deckung hält.</translation>
    </message>
    <message>
        <source>Opponent Who Attacks</source>
        <translation>Angreifender Gegner</translation>
    </message>
    <message>
        <source>Adds a fighter that repeats one attack.</source>
        <translation>Fügt einen Kämpfer hinzu, der einen Angriff wiederholt.</translation>
    </message>
    <message>
        <source>Bot Opponent</source>
        <translation>Bot-Gegner</translation>
    </message>
    <message>
        <source>Adds a fighter that closes in, attacks from its table and guards.</source>
        <translation>Fügt einen Kämpfer hinzu, der sich nähert, aus seiner Tabelle angreift und sich deckt.</translation>
    </message>
    <message>
        <source>The scenario&apos;s own scripts do not lead to this event. Save the recording as a scenario first.</source>
        <translation>Die eigenen Skripte des Szenarios führen nicht zu diesem Ereignis. Speichern Sie zuerst die Aufnahme als Szenario.</translation>
    </message>
    <message>
        <source>Expect event</source>
        <translation>Ereignis erwarten</translation>
    </message>
    <message>
        <source>&quot;%1&quot; now expects %2.</source>
        <translation>„%1“ erwartet jetzt %2.</translation>
    </message>
    <message>
        <source>Counting events</source>
        <translation>Ereignisse werden gezählt</translation>
    </message>
    <message>
        <source>Try suggested value</source>
        <translation>Vorgeschlagenen Wert probieren</translation>
    </message>
    <message>
        <source>Changed %1, and replayed. Undo takes it back.</source>
        <translation>%1 geändert und wiederholt. Rückgängig nimmt es zurück.</translation>
    </message>
</context>
<context>
    <name>ScriptEdits</name>
    <message>
        <source>Add script step</source>
        <translation>Skriptschritt hinzufügen</translation>
    </message>
    <message>
        <source>Add a step at %1 s</source>
        <translation>Schritt bei %1 s hinzufügen</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>Dodge</source>
        <translation>Ausweichen</translation>
    </message>
    <message>
        <source>Stance</source>
        <translation>Haltung</translation>
    </message>
    <message>
        <source>Delete Step</source>
        <translation>Schritt löschen</translation>
    </message>
    <message>
        <source>Delete script step</source>
        <translation>Skriptschritt löschen</translation>
    </message>
    <message>
        <source>Press</source>
        <translation>Drücken</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Haltepunkt</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Loslassen</translation>
    </message>
    <message>
        <source>Lock On</source>
        <translation>Ziel erfassen</translation>
    </message>
</context>
<context>
    <name>SelectTool</name>
    <message>
        <source>Hold Ctrl to go without snapping. Esc cancels.</source>
        <translation>Halten Sie Strg, um nicht einzurasten. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Hold Ctrl to snap. Esc cancels.</source>
        <translation>Halten Sie Strg, um einzurasten. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Click or drag a box to select. Right-drag orbits, with Shift pans, and with W, A, S, D flies.</source>
        <translation>Klicken oder Rahmen ziehen wählt aus. Rechts ziehen kreist, mit Umschalt verschiebt es, mit W, A, S, D fliegt es.</translation>
    </message>
    <message>
        <source>Drag the selection to move it, or a square to resize it. Click again to select the object behind.</source>
        <translation>Ziehen Sie die Auswahl, um sie zu bewegen, oder ein Quadrat für die Größe. Erneutes Klicken wählt, was dahinter liegt.</translation>
    </message>
    <message>
        <source>Drag an arrow or a plane to move. Click again to select the object behind. F frames the selection.</source>
        <translation>Ziehen Sie einen Pfeil oder eine Ebene. Erneutes Klicken wählt, was dahinter liegt. F zeigt die Auswahl ganz.</translation>
    </message>
    <message>
        <source>Drag a ring to rotate.</source>
        <translation>Ziehen Sie einen Ring, um zu drehen.</translation>
    </message>
    <message>
        <source>Drag a cube to stretch, the middle to scale evenly, or a square to move one face (Shift: both).</source>
        <translation>Ein Würfel streckt, die Mitte skaliert gleichmäßig, ein Quadrat bewegt eine Fläche (Umschalt: beide).</translation>
    </message>
    <message>
        <source>This gizmo does not apply to the selection. Click again to select the object behind.</source>
        <translation>Dieses Gizmo gilt nicht für die Auswahl. Erneutes Klicken wählt, was dahinter liegt.</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Schrittweise verschieben</translation>
    </message>
</context>
<context>
    <name>ShapeTool</name>
    <message>
        <source>Aim swing</source>
        <translation>Hieb ausrichten</translation>
    </message>
    <message>
        <source>Correct swing</source>
        <translation>Hieb korrigieren</translation>
    </message>
    <message>
        <source>No humanoid arm was found in %1, so its swings cannot be shaped.</source>
        <translation>In %1 wurde kein humanoider Arm gefunden, daher lassen sich seine Hiebe nicht formen.</translation>
    </message>
    <message>
        <source>Pitch %1°</source>
        <translation>Neigung %1°</translation>
    </message>
    <message>
        <source>Yaw %1°</source>
        <translation>Gierwinkel %1°</translation>
    </message>
    <message>
        <source>Hold Ctrl to snap. Esc cancels.</source>
        <translation>Halten Sie Strg, um einzurasten. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Select an attack to shape.</source>
        <translation>Wählen Sie einen Angriff zum Formen.</translation>
    </message>
    <message>
        <source>Drag to set a key at this moment. Click a selected hand to change between moving and turning it.</source>
        <translation>Ziehen Sie, um in diesem Moment einen Keyframe zu setzen. Ein Klick auf eine ausgewählte Hand wechselt zwischen Verschieben und Drehen.</translation>
    </message>
    <message>
        <source>Drag the ribbon up, down or round to aim. Click it to go to that moment, then drag a hand or the tip.</source>
        <translation>Ziehen Sie das Band zum Zielen nach oben, unten oder herum. Ein Klick darauf geht zu diesem Moment; ziehen Sie dann eine Hand oder die Spitze.</translation>
    </message>
</context>
<context>
    <name>Simulation</name>
    <message>
        <source>A blast of %1 m/s and %2 damage at its middle, fading to nothing at %3 m.</source>
        <translation>Eine Explosion mit %1 m/s und %2 Schaden in der Mitte, die bei %3 m auf null abklingt.</translation>
    </message>
    <message>
        <source>Killed by a blast %1 m away, which did %2 damage.</source>
        <translation>Getötet von einer Explosion in %1 m, die %2 Schaden machte.</translation>
    </message>
    <message>
        <source>A launched projectile lasts %1 s.</source>
        <translation>Ein geworfenes Geschoss hält %1 s.</translation>
    </message>
    <message>
        <source>It ran into something and exploded.</source>
        <translation>Es stieß gegen etwas und explodierte.</translation>
    </message>
    <message>
        <source>It exploded at the touch of a weapon.</source>
        <translation>Es explodierte bei der Berührung einer Waffe.</translation>
    </message>
</context>
<context>
    <name>Sound</name>
    <message>
        <source>No audio device can be opened, so the editor is silent: %1</source>
        <translation>Kein Audiogerät lässt sich öffnen, daher bleibt der Editor stumm: %1</translation>
    </message>
    <message>
        <source>The sound cannot be converted: %1</source>
        <translation>Der Ton kann nicht umgewandelt werden: %1</translation>
    </message>
    <message>
        <source>The sound cannot be opened: %1</source>
        <translation>Der Ton kann nicht geöffnet werden: %1</translation>
    </message>
    <message>
        <source>It cannot be read as WAV or Ogg: %1</source>
        <translation>Er kann nicht als WAV oder Ogg gelesen werden: %1</translation>
    </message>
    <message>
        <source>A sound needs a sample rate from 4 to 384 kHz and at most 8 channels.</source>
        <translation>Ein Ton braucht eine Abtastrate von 4 bis 384 kHz und höchstens 8 Kanäle.</translation>
    </message>
    <message>
        <source>The sound is longer than a minute.</source>
        <translation>Der Ton ist länger als eine Minute.</translation>
    </message>
    <message>
        <source>The sound has no samples.</source>
        <translation>Der Ton hat keine Abtastwerte.</translation>
    </message>
    <message>
        <source>A sample is not finite or is far too large. Export the sound again.</source>
        <translation>Ein Sample ist nicht endlich oder viel zu groß. Exportieren Sie den Klang erneut.</translation>
    </message>
</context>
<context>
    <name>SplashPhase</name>
    <message>
        <source>Entry</source>
        <translation>Eintauchen</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Auftauchen</translation>
    </message>
</context>
<context>
    <name>SplashRule</name>
    <message>
        <source>Priority</source>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>Classic (priority bug)</source>
        <translation>Klassisch (Prioritätsfehler)</translation>
    </message>
    <message>
        <source>Classic, patched</source>
        <translation>Klassisch, geflickt</translation>
    </message>
</context>
<context>
    <name>StringEditor</name>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
</context>
<context>
    <name>Surface</name>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Fels</translation>
    </message>
    <message>
        <source>Dirt</source>
        <translation>Erde</translation>
    </message>
    <message>
        <source>Metal</source>
        <translation>Metall</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Holz</translation>
    </message>
    <message>
        <source>Plant</source>
        <translation>Pflanze</translation>
    </message>
    <message>
        <source>Flesh</source>
        <translation>Fleisch</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Eis</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Schnee</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>Glas</translation>
    </message>
</context>
<context>
    <name>SwingOutcome</name>
    <message>
        <source>Hit</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>Verfehlt</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Geblockt</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Unterbrochen</translation>
    </message>
    <message>
        <source>Parried</source>
        <translation>Pariert</translation>
    </message>
</context>
<context>
    <name>SwingShaping</name>
    <message>
        <source>Shape Swing</source>
        <translation>Hieb formen</translation>
    </message>
    <message>
        <source>Drag the swing&apos;s ribbon to aim it, or a hand or the tip to correct it at one moment.</source>
        <translation>Ziehen Sie das Band des Hiebs, um zu zielen, oder eine Hand oder die Spitze, um ihn in einem Moment zu korrigieren.</translation>
    </message>
    <message>
        <source>Add Correction Key</source>
        <translation>Korrektur-Keyframe hinzufügen</translation>
    </message>
    <message>
        <source>Adds a key at the playhead, which keeps the hand there while other keys are moved.</source>
        <translation>Setzt am Abspielkopf einen Keyframe, der die Hand dort hält, während andere bewegt werden.</translation>
    </message>
    <message>
        <source>Add correction</source>
        <translation>Korrektur hinzufügen</translation>
    </message>
    <message>
        <source>Reset Shape</source>
        <translation>Form zurücksetzen</translation>
    </message>
    <message>
        <source>Removes the attack&apos;s aim, auto-aim and corrections.</source>
        <translation>Entfernt Zielrichtung, automatisches Zielen und Korrekturen des Angriffs.</translation>
    </message>
    <message>
        <source>Reset shape</source>
        <translation>Form zurücksetzen</translation>
    </message>
    <message>
        <source>Make It Hit</source>
        <translation>Treffen lassen</translation>
    </message>
    <message>
        <source>Finds the smallest change of aim that lands the miss, by simulating it.</source>
        <translation>Findet durch Simulation die kleinste Änderung der Zielrichtung, mit der der Fehlschlag trifft.</translation>
    </message>
</context>
<context>
    <name>T3d</name>
    <message>
        <source>%1 is not a value that %2 can have.</source>
        <translation>%1 ist kein Wert, den %2 haben kann.</translation>
    </message>
    <message>
        <source>Skipped %1: the defaults of its class, %2, are not known.</source>
        <translation>%1 übersprungen: Die Standardwerte seiner Klasse %2 sind unbekannt.</translation>
    </message>
    <message>
        <source>%1 (%2, %3)</source>
        <translation>%1 (%2, %3)</translation>
    </message>
    <message>
        <source>Skipped %1: it has no brush that encloses any space.</source>
        <translation>%1 übersprungen: Es hat keinen Brush, der Raum umschließt.</translation>
    </message>
    <message>
        <source>The sheer of %1 was left out. Transform the brush permanently in UnrealEd.</source>
        <translation>Die Scherung von %1 entfällt. Transformieren Sie den Brush in UnrealEd dauerhaft.</translation>
    </message>
    <message>
        <source>An earlier actor is named %1 too, so this one is %2.</source>
        <translation>Ein früherer Actor heißt ebenfalls %1, daher heißt dieser %2.</translation>
    </message>
    <message>
        <source>There is no &quot;Begin Actor&quot; in it. Export or copy actors from UnrealEd.</source>
        <translation>Der Text enthält kein „Begin Actor“. Exportieren oder kopieren Sie Actors aus UnrealEd.</translation>
    </message>
    <message>
        <source>The text ends before &quot;End %1&quot;. It was cut off.</source>
        <translation>Der Text endet vor „End %1“. Er wurde abgeschnitten.</translation>
    </message>
    <message>
        <source>The map is past the limit of %1 lines, %2 actors or %3 nested blocks.</source>
        <translation>Die Karte überschreitet die Grenze von %1 Zeilen, %2 Actors oder %3 verschachtelten Blöcken.</translation>
    </message>
    <message>
        <source>&quot;End %1&quot; closes no block that is open here.</source>
        <translation>„End %1“ schließt keinen hier offenen Block.</translation>
    </message>
    <message>
        <source>An actor begins before the last one has ended.</source>
        <translation>Ein Actor beginnt, bevor der letzte geendet hat.</translation>
    </message>
    <message>
        <source>A vertex must be three finite numbers with commas between them.</source>
        <translation>Eine Ecke muss aus drei endlichen Zahlen mit Kommas dazwischen bestehen.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n actor(s) of class %1, which is not a volume.</source>
        <translation>
            <numerusform>%n Actor der Klasse %1 übersprungen, die keine Art von Volumen ist.</numerusform>
            <numerusform>%n Actors der Klasse %1 übersprungen, die keine Art von Volumen ist.</numerusform>
        </translation>
    </message>
    <message>
        <source>The brush %1 reaches further than %2 m from the origin.</source>
        <translation>Der Brush %1 reicht weiter als %2 m vom Ursprung.</translation>
    </message>
    <message>
        <source>The brush %1 has missing or reversed polygons, and was closed.</source>
        <translation>Der Brush %1 hat fehlende oder umgekehrte Polygone und wurde geschlossen.</translation>
    </message>
    <message numerus="yes">
        <source>Left out: %n non-solid brush(es), which nothing collides with.</source>
        <translation>
            <numerusform>Ausgelassen: %n nicht fester Brush, mit dem nichts kollidiert.</numerusform>
            <numerusform>Ausgelassen: %n nicht feste Brushes, mit denen nichts kollidiert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out: %n sheet(s), such as zone portals and water surfaces, which enclose no space.</source>
        <translation>
            <numerusform>Ausgelassen: %n Sheet, etwa ein Zonenportal oder eine Wasserfläche, das keinen Raum umschließt.</numerusform>
            <numerusform>Ausgelassen: %n Sheets, etwa Zonenportale und Wasserflächen, die keinen Raum umschließen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The MainScale or PostScale of %n brush(es) is ignored, as in UT2004.</source>
        <translation>
            <numerusform>MainScale oder PostScale von %n Brush wird wie in UT2004 ignoriert.</numerusform>
            <numerusform>MainScale oder PostScale von %n Brushes wird wie in UT2004 ignoriert.</numerusform>
        </translation>
    </message>
    <message>
        <source>The default ground, &quot;%1&quot;, is removed, since the map has its own floors.</source>
        <translation>Der Standardboden „%1“ wird entfernt, da die Map eigene Böden hat.</translation>
    </message>
    <message>
        <source>The brushes replace those of the earlier import, the solid &quot;%1&quot;.</source>
        <translation>Die Brushes ersetzen die des früheren Imports, den Festkörper „%1“.</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>Der Import wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The brushes make no level: all that they carve is filled again.</source>
        <translation>Die Brushes ergeben kein Level: Alles, was sie aushöhlen, wird wieder gefüllt.</translation>
    </message>
    <message numerus="yes">
        <source>The level, built from %n brush(es): %1 by %2 m, and %3 m high.</source>
        <translation>
            <numerusform>Das Level, aus %n Brush gebaut: %1 mal %2 m und %3 m hoch.</numerusform>
            <numerusform>Das Level, aus %n Brushes gebaut: %1 mal %2 m und %3 m hoch.</numerusform>
        </translation>
    </message>
    <message>
        <source>No brush is subtractive, so the additive ones stand in empty space.</source>
        <translation>Kein Brush ist subtraktiv, daher stehen die additiven im leeren Raum.</translation>
    </message>
    <message numerus="yes">
        <source>%n player start(s), as fighters in the scenario &quot;%1&quot;.</source>
        <translation>
            <numerusform>%n Spielerstart, als Kämpfer im Szenario „%1“.</numerusform>
            <numerusform>%n Spielerstarts, als Kämpfer im Szenario „%1“.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is no brush just under %n player start(s), so a fighter there falls.</source>
        <translation>
            <numerusform>Direkt unter %n Spielerstart ist kein Brush, daher fällt ein Kämpfer dort.</numerusform>
            <numerusform>Direkt unter %n Spielerstarts ist kein Brush, daher fällt ein Kämpfer dort.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fighters climb steps of %1 m here, and of %2 m in UT2004. Tools &gt; Use UT2004&apos;s Figures gives them the game&apos;s steps, jumps and speed.</source>
        <translation>Kämpfer steigen hier Stufen von %1 m, in UT2004 von %2 m. Werkzeuge &gt; Werte von UT2004 verwenden gibt ihnen Stufen, Sprünge und Tempo des Spiels.</translation>
    </message>
    <message numerus="yes">
        <source>Left out: %n brush(es), since the geometry was not asked for.</source>
        <translation>
            <numerusform>Ausgelassen: %n Brush, da die Geometrie nicht verlangt wurde.</numerusform>
            <numerusform>Ausgelassen: %n Brushes, da die Geometrie nicht verlangt wurde.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out: %n player start(s), since the geometry was not asked for.</source>
        <translation>
            <numerusform>Ausgelassen: %n Spielerstart, da die Geometrie nicht verlangt wurde.</numerusform>
            <numerusform>Ausgelassen: %n Spielerstarts, da die Geometrie nicht verlangt wurde.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out: %n terrain(s). A T3D file does not hold the heights, so that ground is missing.</source>
        <translation>
            <numerusform>Ausgelassen: %n Terrain. Eine T3D-Datei enthält die Höhen nicht, daher fehlt dieser Boden.</numerusform>
            <numerusform>Ausgelassen: %n Terrains. Eine T3D-Datei enthält die Höhen nicht, daher fehlt dieser Boden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out: %n static mesh(es). A T3D file only names them, so floors, stairs and walls that are made of them are missing.</source>
        <translation>
            <numerusform>Ausgelassen: %n Static Mesh. Eine T3D-Datei nennt sie nur, daher fehlen Böden, Treppen und Wände, die daraus bestehen.</numerusform>
            <numerusform>Ausgelassen: %n Static Meshes. Eine T3D-Datei nennt sie nur, daher fehlen Böden, Treppen und Wände, die daraus bestehen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out: %n mover(s), so doors stand open and lifts are missing.</source>
        <translation>
            <numerusform>Ausgelassen: %n Mover, daher stehen Türen offen und Aufzüge fehlen.</numerusform>
            <numerusform>Ausgelassen: %n Mover, daher stehen Türen offen und Aufzüge fehlen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out: %n zone(s) of water or pain, which have no shape of their own. Tools &gt; Fill with Water makes a volume that fits one.</source>
        <translation>
            <numerusform>Ausgelassen: %n Wasser- oder Schadenszone, die keine eigene Form hat. Werkzeuge &gt; Mit Wasser füllen erzeugt ein passendes Volumen.</numerusform>
            <numerusform>Ausgelassen: %n Wasser- oder Schadenszonen, die keine eigene Form haben. Werkzeuge &gt; Mit Wasser füllen erzeugt ein passendes Volumen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out: %n other actor(s): %1.</source>
        <translation>
            <numerusform>Ausgelassen: %n weiterer Actor: %1.</numerusform>
            <numerusform>Ausgelassen: %n weitere Actors: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n volume(s).</source>
        <translation>
            <numerusform>%n Volumen.</numerusform>
            <numerusform>%n Volumen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n blocking volume(s), solid but drawn see-through.</source>
        <translation>
            <numerusform>%n Blocking Volume, fest, aber durchscheinend gezeichnet.</numerusform>
            <numerusform>%n Blocking Volumes, fest, aber durchscheinend gezeichnet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>What a %1 does is not simulated, so %n volume(s) of that class came without physics. An export gives every property back.</source>
        <translation>
            <numerusform>Was ein %1 tut, wird nicht simuliert, daher kam %n Volumen dieser Klasse ohne Physik. Ein Export gibt jede Eigenschaft zurück.</numerusform>
            <numerusform>Was ein %1 tut, wird nicht simuliert, daher kamen %n Volumen dieser Klasse ohne Physik. Ein Export gibt jede Eigenschaft zurück.</numerusform>
        </translation>
    </message>
    <message>
        <source>The project takes the map&apos;s friction and its gravity of %1 m/s².</source>
        <translation>Das Projekt übernimmt die Reibung der Map und ihre Schwerkraft von %1 m/s².</translation>
    </message>
    <message>
        <source>The MainScale or PostScale of %1 is ignored, as in UT2004.</source>
        <translation>MainScale oder PostScale von %1 wird wie in UT2004 ignoriert.</translation>
    </message>
    <message>
        <source>A current carries a body at its full speed here. In UT2004 it carries a walker or a swimmer at 25 times the frame time of that, which is 0.42 at 60 frames a second: %1.</source>
        <translation>Eine Strömung trägt einen Körper hier mit voller Geschwindigkeit. In UT2004 trägt sie Gehende und Schwimmende mit dem 25-Fachen der Frame-Zeit davon, also 0,42 bei 60 Frames je Sekunde: %1.</translation>
    </message>
    <message>
        <source>A swimmer feels all of the fluid friction here, and half of it in UT2004: %1.</source>
        <translation>Ein Schwimmer spürt hier die ganze Fluidreibung, in UT2004 die Hälfte: %1.</translation>
    </message>
    <message>
        <source>UT2004 cuts damage to a whole number, so less than 1 does nothing there: %1.</source>
        <translation>UT2004 kürzt Schaden auf eine ganze Zahl, daher bewirkt weniger als 1 dort nichts: %1.</translation>
    </message>
</context>
<context>
    <name>Tables</name>
    <message>
        <source>any stance</source>
        <translation>jede Haltung</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>any state</source>
        <translation>jeder Zustand</translation>
    </message>
    <message>
        <source>any movement</source>
        <translation>jede Bewegung</translation>
    </message>
    <message>
        <source>%1 + %2 + %3</source>
        <translation>%1 + %2 + %3</translation>
    </message>
    <message>
        <source>%1 + %2</source>
        <translation>%1 + %2</translation>
    </message>
    <message>
        <source>The window ends at %1 s, before it starts at %2 s.</source>
        <translation>Das Fenster endet bei %1 s, bevor es bei %2 s beginnt.</translation>
    </message>
    <message>
        <source>Swap its ends</source>
        <translation>Enden vertauschen</translation>
    </message>
    <message>
        <source>The trim ends no later than it starts, which leaves nothing to play.</source>
        <translation>Der Schnitt endet nicht später, als er beginnt, sodass nichts zu spielen bleibt.</translation>
    </message>
    <message>
        <source>Play to the clip&apos;s end</source>
        <translation>Bis zum Ende des Clips spielen</translation>
    </message>
    <message>
        <source>Fill them with &quot;%1&quot;</source>
        <translation>Mit „%1“ füllen</translation>
    </message>
    <message>
        <source>Play &quot;%1&quot;</source>
        <translation>„%1“ spielen</translation>
    </message>
    <message>
        <source>It has no clip, so it never plays. Choose one.</source>
        <translation>Es fehlt ein Clip, daher wird nie etwas gespielt. Wählen Sie einen.</translation>
    </message>
    <message>
        <source>No character has a clip named &quot;%1&quot;. Choose another, or add the file that holds it to a character&apos;s clip files.</source>
        <translation>Keine Figur hat einen Clip namens „%1“. Wählen Sie einen anderen oder fügen Sie seine Datei den Clipdateien einer Figur hinzu.</translation>
    </message>
    <message>
        <source>The rule for %1 never wins: other rules take every cell that it matches.</source>
        <translation>Die Regel für %1 gewinnt nie: Andere Regeln nehmen jede Zelle, auf die sie passt.</translation>
    </message>
    <message>
        <source>Remove the rule</source>
        <translation>Regel entfernen</translation>
    </message>
    <message>
        <source>Add a rule for %1</source>
        <translation>Regel für %1 hinzufügen</translation>
    </message>
    <message>
        <source>Rules %1 and %2 tie for %3. Only their order makes rule %1 win.</source>
        <translation>Die Regeln %1 und %2 stehen bei %3 gleich. Nur ihre Reihenfolge lässt Regel %1 gewinnen.</translation>
    </message>
    <message>
        <source>The window runs from %1 to %2 s, but the clip plays only from %3 to %4 s.</source>
        <translation>Das Fenster reicht von %1 bis %2 s, aber der Clip spielt nur von %3 bis %4 s.</translation>
    </message>
    <message>
        <source>Remove the window</source>
        <translation>Fenster entfernen</translation>
    </message>
    <message>
        <source>Cut it to the clip</source>
        <translation>Auf den Clip kürzen</translation>
    </message>
    <message>
        <source>The guard holds at %1 s, but its clip ends at %2 s.</source>
        <translation>Die Deckung hält bei %1 s, aber ihr Clip endet bei %2 s.</translation>
    </message>
    <message>
        <source>Hold at the clip&apos;s end</source>
        <translation>Am Ende des Clips halten</translation>
    </message>
    <message>
        <source>The window is for the left hand, but a fighter with &quot;%1&quot; has nothing there to strike with.</source>
        <translation>Das Fenster gilt für die linke Hand, aber ein Kämpfer mit „%1“ hat dort nichts zum Schlagen.</translation>
    </message>
    <message>
        <source>Strike with the right hand</source>
        <translation>Mit der rechten Hand schlagen</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>There are more cells than the limit of %1.</source>
        <translation>Es gibt mehr Zellen als die Grenze von %1.</translation>
    </message>
    <message>
        <source>A cell opens a quote that is never closed.</source>
        <translation>Eine Zelle öffnet ein Anführungszeichen, das nie geschlossen wird.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number. If the spreadsheet made a date of one, format the column as numbers and type it again.</source>
        <translation>„%1“ ist keine Zahl. Hat die Tabellenkalkulation ein Datum daraus gemacht, formatieren Sie die Spalte als Zahl und geben Sie sie neu ein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may be %2 or %3. Write it without a thousands mark, or with a fourth decimal.</source>
        <translation>„%1“ kann %2 oder %3 sein. Schreiben Sie die Zahl ohne Tausenderzeichen oder mit einer vierten Nachkommastelle.</translation>
    </message>
    <message>
        <source>This table has more rows than its limit of %1.</source>
        <translation>Diese Tabelle hat mehr Zeilen als ihre Grenze von %1.</translation>
    </message>
    <message>
        <source>This cell is beyond the header. Put quotes around a value that has a separator in it.</source>
        <translation>Diese Zelle liegt jenseits der Kopfzeile. Setzen Sie einen Wert mit Trennzeichen in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Nothing in %1 is named &quot;%2&quot;. Add or import it first.</source>
        <translation>Nichts in %1 heißt „%2“. Fügen Sie es zuerst hinzu oder importieren Sie es.</translation>
    </message>
    <message>
        <source>The name is empty.</source>
        <translation>Der Name ist leer.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a row already. Remove one.</source>
        <translation>„%1“ hat bereits eine Zeile. Entfernen Sie eine.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of: %2.</source>
        <translation>„%1“ ist keines von: %2.</translation>
    </message>
    <message>
        <source>This row is new, so it needs a value in the column &quot;%1&quot;.</source>
        <translation>Diese Zeile ist neu und braucht daher einen Wert in der Spalte „%1“.</translation>
    </message>
    <message>
        <source>This does not go with the column &quot;%1&quot;. Clear one of them.</source>
        <translation>Dies passt nicht zur Spalte „%1“. Leeren Sie eines von beiden.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither true nor false.</source>
        <translation>„%1“ ist weder wahr noch falsch.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number.</source>
        <translation>„%1“ ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>No row near the top is a header with the columns: %1.</source>
        <translation>Keine der oberen Zeilen ist eine Kopfzeile mit den Spalten: %1.</translation>
    </message>
    <message>
        <source>This is neither T3D nor a table with a header that Tiltyard knows. Export as CSV to see the file names and columns.</source>
        <translation>Dies ist weder T3D noch eine Tabelle mit einer Kopfzeile, die Tiltyard kennt. Exportieren Sie als CSV, um Dateinamen und Spalten zu sehen.</translation>
    </message>
    <message>
        <source>These columns fit several lists: %1. Name the file after one, such as %2.csv.</source>
        <translation>Diese Spalten passen zu mehreren Listen: %1. Benennen Sie die Datei nach einer, etwa %2.csv.</translation>
    </message>
    <message>
        <source>There are more columns than the limit of %1.</source>
        <translation>Es gibt mehr Spalten als die Grenze von %1.</translation>
    </message>
    <message>
        <source>This column is there twice. Remove one.</source>
        <translation>Diese Spalte kommt zweimal vor. Entfernen Sie eine.</translation>
    </message>
    <message>
        <source>This column is unknown. Did you mean &quot;%1&quot;?</source>
        <translation>Diese Spalte ist unbekannt. Meinten Sie „%1“?</translation>
    </message>
    <message>
        <source>This column is unknown, and was skipped. The nearest is &quot;%1&quot;.</source>
        <translation>Diese Spalte ist unbekannt und wurde übersprungen. Am ähnlichsten ist „%1“.</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>Pasted row %1, column %2</source>
        <translation>Eingefügte Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>There is no attack named &quot;%1&quot;. Nothing was pasted.</source>
        <translation>Es gibt keinen Angriff namens „%1“. Nichts wurde eingefügt.</translation>
    </message>
    <message>
        <source>There is no guard named &quot;%1&quot;. Nothing was pasted.</source>
        <translation>Es gibt keine Deckung namens „%1“. Nichts wurde eingefügt.</translation>
    </message>
    <message>
        <source>This falls outside the grid. Nothing was pasted.</source>
        <translation>Dies liegt außerhalb des Rasters. Nichts wurde eingefügt.</translation>
    </message>
    <message>
        <source>This line is not a row of the table. Remove it.</source>
        <translation>Diese Zeile gehört nicht zur Tabelle. Entfernen Sie sie.</translation>
    </message>
    <message numerus="yes">
        <source>No rule gives an attack for %n cell(s) of %1, such as %2. A press there does nothing.</source>
        <translation>
            <numerusform>Keine Regel gibt einen Angriff für %n Zelle von %1, nämlich %2. Ein Tastendruck bewirkt dort nichts.</numerusform>
            <numerusform>Keine Regel gibt einen Angriff für %n Zellen von %1, etwa %2. Ein Tastendruck bewirkt dort nichts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No rule gives a guard for %n cell(s) of %1, such as %2. A press there does nothing.</source>
        <translation>
            <numerusform>Keine Regel gibt eine Deckung für %n Zelle von %1, nämlich %2. Ein Tastendruck bewirkt dort nichts.</numerusform>
            <numerusform>Keine Regel gibt eine Deckung für %n Zellen von %1, etwa %2. Ein Tastendruck bewirkt dort nichts.</numerusform>
        </translation>
    </message>
    <message>
        <source>The charge waits at %1 s, outside the part of the clip that plays.</source>
        <translation>Das Aufladen wartet bei %1 s, außerhalb des gespielten Teils des Clips.</translation>
    </message>
    <message>
        <source>Remove the charge</source>
        <translation>Aufladen entfernen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may be what a spreadsheet made of &quot;%2&quot;. Write &apos;%2 to keep that, or &apos;%1 if you mean it, with the apostrophe in the file.</source>
        <translation>„%1“ könnte sein, was eine Tabellenkalkulation aus „%2“ gemacht hat. Schreiben Sie &apos;%2, um das zu behalten, oder &apos;%1, wenn Sie es so meinen, mit dem Apostroph in der Datei.</translation>
    </message>
    <message>
        <source>%1 + %2 + %3 + %4</source>
        <translation>%1 + %2 + %3 + %4</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no clip named &quot;%2&quot;, so it cannot play this. Add a clip file that has it, or map the name to another clip in the character&apos;s Clips.</source>
        <translation>„%1“ hat keinen Clip namens „%2“ und kann dies nicht spielen. Fügen Sie eine Clip-Datei hinzu, die ihn enthält, oder ordnen Sie dem Namen unter Clips der Figur einen anderen zu.</translation>
    </message>
    <message>
        <source>The clip &quot;%1&quot; has no length, so the forward gait plays instead.</source>
        <translation>Der Clip „%1“ hat keine Länge, daher läuft die Vorwärtsgangart.</translation>
    </message>
    <message>
        <source>It has no clip named &quot;%1&quot;, so the forward gait plays instead.</source>
        <translation>Es gibt keinen Clip namens „%1“, daher läuft die Vorwärtsgangart.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a complete humanoid, so it cannot play the keyed clip &quot;%2&quot;. Map its bones, or map the name to another clip in the character&apos;s Clips.</source>
        <translation>„%1“ ist kein vollständiger Humanoid und kann daher den Keyframe-Clip „%2“ nicht abspielen. Ordnen Sie die Bones zu, oder weisen Sie dem Namen in den Clips der Figur einen anderen Clip zu.</translation>
    </message>
</context>
<context>
    <name>TimeFormat</name>
    <message>
        <source>%1 f</source>
        <extracomment>A number of frames.</extracomment>
        <translation>%1 F</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
</context>
<context>
    <name>TimelineText</name>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Springen</translation>
    </message>
    <message>
        <source>Dodge</source>
        <translation>Ausweichen</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>Deckung</translation>
    </message>
    <message>
        <source>Guard down</source>
        <translation>Deckung senken</translation>
    </message>
    <message>
        <source>Crouch</source>
        <translation>Ducken</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>Aufstehen</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Gehen</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Laufen</translation>
    </message>
    <message>
        <source>Swim up</source>
        <translation>Auftauchen</translation>
    </message>
    <message>
        <source>Dive</source>
        <translation>Tauchen</translation>
    </message>
    <message>
        <source>Swim level</source>
        <translation>Waagerecht schwimmen</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Patrol</source>
        <translation>Patrouille</translation>
    </message>
    <message>
        <source>Flee</source>
        <translation>Fliehen</translation>
    </message>
    <message>
        <source>Wander</source>
        <translation>Umherstreifen</translation>
    </message>
    <message>
        <source>Hover</source>
        <translation>Schweben</translation>
    </message>
    <message>
        <source>Impulse</source>
        <translation>Impuls</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>Teleport</translation>
    </message>
    <message>
        <source>Empty step</source>
        <translation>Leerer Schritt</translation>
    </message>
    <message>
        <source>%1 s: %2</source>
        <translation>%1 s: %2</translation>
    </message>
    <message>
        <source>%1 s, %2: %3</source>
        <translation>%1 s, %2: %3</translation>
    </message>
    <message>
        <source>Hold %1</source>
        <translation>%1 halten</translation>
    </message>
    <message>
        <source>Release %1</source>
        <translation>%1 loslassen</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Entsperren</translation>
    </message>
    <message>
        <source>Lock on</source>
        <translation>Ziel erfassen</translation>
    </message>
</context>
<context>
    <name>ToolCommands</name>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Click, or drag a box. Click again to select the object behind.</source>
        <translation>Klicken oder einen Rahmen ziehen. Erneutes Klicken wählt das Nächste dahinter.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>Drag an arrow, a plane or the object itself.</source>
        <translation>Ziehen Sie einen Pfeil, eine Ebene oder das Ding selbst.</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Drag a ring.</source>
        <translation>Ziehen Sie einen Ring.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalieren</translation>
    </message>
    <message>
        <source>Drag an axis, or the handle on a face.</source>
        <translation>Ziehen Sie eine Achse oder den Griff einer Fläche.</translation>
    </message>
    <message>
        <source>Own Axes</source>
        <translation>Eigene Achsen</translation>
    </message>
    <message>
        <source>Moves and rotates along the selection&apos;s local axes, not the world&apos;s.</source>
        <translation>Bewegt und dreht entlang der Achsen des Gewählten statt der Welt.</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>Einrasten</translation>
    </message>
    <message>
        <source>Moves and turns in steps. Holding Ctrl in a drag does the opposite.</source>
        <translation>Bewegt und dreht in Schritten. Strg beim Ziehen bewirkt das Gegenteil.</translation>
    </message>
    <message>
        <source>Grid step</source>
        <translation>Rasterschritt</translation>
    </message>
    <message>
        <source>Angle step</source>
        <translation>Winkelschritt</translation>
    </message>
</context>
<context>
    <name>TouchAnswer</name>
    <message>
        <source>Explode</source>
        <translation>Explodieren</translation>
    </message>
    <message>
        <source>Deflect</source>
        <translation>Abprallen</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignorieren</translation>
    </message>
</context>
<context>
    <name>TraceTool</name>
    <message>
        <source>Draw trace</source>
        <translation>Spur zeichnen</translation>
    </message>
    <message>
        <source>Click the bone to join it to, or empty space to start from another. Esc ends.</source>
        <translation>Klicken Sie auf den Knochen, zu dem sie führt, oder ins Leere, um woanders zu beginnen. Esc beendet.</translation>
    </message>
    <message>
        <source>Click the bone that the trace starts from. Esc ends.</source>
        <translation>Klicken Sie auf den Knochen, an dem die Spur beginnt. Esc beendet.</translation>
    </message>
</context>
<context>
    <name>TransferCommands</name>
    <message>
        <source>&amp;Export…</source>
        <translation>E&amp;xportieren…</translation>
    </message>
    <message>
        <source>Writes the tables, volumes or weapons for an engine, a spreadsheet or the runtime.</source>
        <translation>Schreibt die Tabellen, Volumen oder Waffen für eine Engine, eine Tabellenkalkulation oder die Laufzeitbibliothek.</translation>
    </message>
    <message>
        <source>Export &amp;Targets</source>
        <translation>&amp;Ziele exportieren</translation>
    </message>
    <message>
        <source>Runs every export that is kept in the project.</source>
        <translation>Führt jeden Export aus, der im Projekt gespeichert ist.</translation>
    </message>
    <message>
        <source>From the &amp;Clipboard…</source>
        <translation>Aus der &amp;Zwischenablage…</translation>
    </message>
    <message>
        <source>Merges cells copied with their header from a spreadsheet, or actors copied in UnrealEd.</source>
        <translation>Übernimmt Zellen, die samt Kopfzeile aus einer Tabellenkalkulation kopiert wurden, oder in UnrealEd kopierte Actors.</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message numerus="yes">
        <source>Import %n file(s)</source>
        <translation>
            <numerusform>%n Datei importieren</numerusform>
            <numerusform>%n Dateien importieren</numerusform>
        </translation>
    </message>
    <message>
        <source>Import from the clipboard</source>
        <translation>Aus der Zwischenablage importieren</translation>
    </message>
    <message>
        <source>Tables and Unreal maps (%1)</source>
        <translation>Tabellen und Unreal-Karten (%1)</translation>
    </message>
    <message>
        <source>&amp;Tables or T3D Map…</source>
        <translation>&amp;Tabellen oder T3D-Map…</translation>
    </message>
    <message>
        <source>Merges CSV tables from a spreadsheet, or an Unreal map with its volumes.</source>
        <translation>Führt CSV-Tabellen aus einer Tabellenkalkulation oder eine Unreal-Map mit ihren Volumen zusammen.</translation>
    </message>
    <message>
        <source>Import tables or a map</source>
        <translation>Tabellen oder eine Map importieren</translation>
    </message>
</context>
<context>
    <name>Unit</name>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>kg</source>
        <translation>kg</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>m/s</translation>
    </message>
    <message>
        <source>m/s²</source>
        <translation>m/s²</translation>
    </message>
    <message>
        <source>°/s</source>
        <translation>°/s</translation>
    </message>
    <message>
        <source>/s</source>
        <translation>/s</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
</context>
<context>
    <name>ViewCameras</name>
    <message>
        <source>Front</source>
        <translation>Vorn</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation>Orthografisch</translation>
    </message>
    <message>
        <source>Perspective</source>
        <translation>Perspektive</translation>
    </message>
</context>
<context>
    <name>ViewCommands</name>
    <message>
        <source>Frame Selection</source>
        <translation>Auswahl ganz zeigen</translation>
    </message>
    <message>
        <source>Fills the view with what is selected, or with everything.</source>
        <translation>Füllt die Ansicht mit der Auswahl oder mit allem.</translation>
    </message>
    <message>
        <source>Front View</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Back View</source>
        <translation>Von hinten</translation>
    </message>
    <message>
        <source>Right View</source>
        <translation>Von rechts</translation>
    </message>
    <message>
        <source>Left View</source>
        <translation>Von links</translation>
    </message>
    <message>
        <source>Top View</source>
        <translation>Von oben</translation>
    </message>
    <message>
        <source>Bottom View</source>
        <translation>Von unten</translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation>Orthografisch</translation>
    </message>
    <message>
        <source>Draws without perspective.</source>
        <translation>Zeichnet ohne Perspektive.</translation>
    </message>
    <message>
        <source>Orbit Left</source>
        <translation>Nach links kreisen</translation>
    </message>
    <message>
        <source>Orbit Right</source>
        <translation>Nach rechts kreisen</translation>
    </message>
    <message>
        <source>Orbit Up</source>
        <translation>Nach oben kreisen</translation>
    </message>
    <message>
        <source>Orbit Down</source>
        <translation>Nach unten kreisen</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Smooth Edges</source>
        <translation>Kanten glätten</translation>
    </message>
    <message>
        <source>Anti-aliasing. It is slow without a graphics card.</source>
        <translation>Kantenglättung. Ohne Grafikkarte ist sie langsam.</translation>
    </message>
    <message>
        <source>Light Theme</source>
        <translation>Helles Farbschema</translation>
    </message>
    <message>
        <source>Switches between the dark and the light theme.</source>
        <translation>Wechselt zwischen dem dunklen und dem hellen Farbschema.</translation>
    </message>
    <message>
        <source>Goes to this workspace.</source>
        <translation>Wechselt in diesen Arbeitsbereich.</translation>
    </message>
    <message>
        <source>One View</source>
        <translation>Eine Ansicht</translation>
    </message>
    <message>
        <source>Two Views</source>
        <translation>Zwei Ansichten</translation>
    </message>
    <message>
        <source>Perspective and top, side by side.</source>
        <translation>Perspektive und Draufsicht nebeneinander.</translation>
    </message>
    <message>
        <source>Four Views</source>
        <translation>Vier Ansichten</translation>
    </message>
    <message>
        <source>Perspective, top, front and side.</source>
        <translation>Perspektive, oben, vorn und Seite.</translation>
    </message>
</context>
<context>
    <name>Volumes</name>
    <message>
        <source>%1 The surface is that of %2: %3.</source>
        <translation>%1 Die Oberfläche ist die von %2: %3.</translation>
    </message>
    <message>
        <source>centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>It entered a volume that clears pickups %1 s ago.</source>
        <translation>Es kam vor %1 s in ein Volumen, das Pickups räumt.</translation>
    </message>
    <message>
        <source>It entered %1, which gives a pulse of %2 at once.</source>
        <translation>Er kam in %1, das sofort einen Impuls von %2 gibt.</translation>
    </message>
    <message>
        <source>It touches %1, whose one timer gives a pulse of %2 each second.</source>
        <translation>Er berührt %1, dessen einziger Zeitgeber jede Sekunde einen Impuls von %2 gibt.</translation>
    </message>
    <message>
        <source>It has been in %1 for another second, which gives a pulse of %2.</source>
        <translation>Er war eine weitere Sekunde in %1, das einen Impuls von %2 gibt.</translation>
    </message>
    <message>
        <source>%1 This is the priority bug: %2 wins at the feet.</source>
        <translation>%1 Das ist der Prioritätsfehler: An den Füßen gewinnt %2.</translation>
    </message>
    <message>
        <source>%1 hurts, and this body is marked as destroyed by pain.</source>
        <translation>%1 schadet, und dieser Körper ist als durch Schmerz zerstörbar markiert.</translation>
    </message>
    <message>
        <source>%1 took the last of its health.</source>
        <translation>%1 nahm ihm die letzte Gesundheit.</translation>
    </message>
    <message>
        <source>%1 Its size is %2, from %3 kg at a vertical velocity of %4 m/s.</source>
        <translation>%1 Die Größe ist %2, aus %3 kg bei einer senkrechten Geschwindigkeit von %4 m/s.</translation>
    </message>
    <message>
        <source>%1 Its size is %2, from %3 kg.</source>
        <translation>%1 Die Größe ist %2, aus %3 kg.</translation>
    </message>
    <message>
        <source>feet</source>
        <translation>Füße</translation>
    </message>
    <message>
        <source>%1 m/s</source>
        <translation>%1 m/s</translation>
    </message>
    <message>
        <source>The feet crossed into %1.</source>
        <translation>Die Füße traten in %1 ein.</translation>
    </message>
    <message>
        <source>The feet crossed into %1. %2</source>
        <translation>Die Füße traten in %1 ein. %2</translation>
    </message>
    <message>
        <source>With %1 at priority %2 there would be no splash here.</source>
        <translation>Mit %1 auf Priorität %2 gäbe es hier keinen Spritzer.</translation>
    </message>
    <message>
        <source>The body started touching %1.</source>
        <translation>Der Körper begann, %1 zu berühren.</translation>
    </message>
    <message>
        <source>The body stopped touching %1.</source>
        <translation>Der Körper hörte auf, %1 zu berühren.</translation>
    </message>
    <message>
        <source>%1 The classic rule splashes though the dry %2 wins at the feet.</source>
        <translation>%1 Die klassische Regel spritzt, obwohl an den Füßen das trockene %2 gewinnt.</translation>
    </message>
    <message>
        <source>The feet left %1 for %2.</source>
        <translation>Die Füße wechselten von %1 in %2.</translation>
    </message>
    <message>
        <source>%1 (priority %2) beats %3 (%4).</source>
        <translation>%1 (Priorität %2) schlägt %3 (%4).</translation>
    </message>
    <message>
        <source>%1 ties with %2 at priority %3, and wins as the smaller (%4 m³ against %5).</source>
        <translation>%1 steht mit %2 bei Priorität %3 gleich und gewinnt als das kleinere (%4 m³ gegen %5).</translation>
    </message>
    <message>
        <source>%1 ties with %2 in priority (%3) and size, and wins as its name sorts first.</source>
        <translation>%1 gleicht %2 in Priorität (%3) und Größe und gewinnt, weil sein Name zuerst sortiert wird.</translation>
    </message>
    <message>
        <source>Wet: %1</source>
        <translation>Nass: %1</translation>
    </message>
    <message>
        <source>Dry: %1</source>
        <translation>Trocken: %1</translation>
    </message>
    <message>
        <source>With %1 at priority %2 it would be dry.</source>
        <translation>Mit %1 auf Priorität %2 wäre es trocken.</translation>
    </message>
    <message>
        <source>With %1 at priority %2 it would be wet.</source>
        <translation>Mit %1 auf Priorität %2 wäre es nass.</translation>
    </message>
    <message>
        <source>Wet: the feet are in %1.</source>
        <translation>Nass: Die Füße sind in %1.</translation>
    </message>
    <message>
        <source>Wet: it touches the fluid surface %1.</source>
        <translation>Nass: Er berührt die Fluidfläche %1.</translation>
    </message>
    <message>
        <source>Dry: the dry volume %1 wins here, so the fluid surface %2 does not count.</source>
        <translation>Trocken: Hier gewinnt das trockene Volumen %1, daher zählt die Fluidfläche %2 nicht.</translation>
    </message>
    <message>
        <source>Dry: the body touches %1, but its feet are not in it.</source>
        <translation>Trocken: Der Körper berührt %1, aber seine Füße sind nicht darin.</translation>
    </message>
    <message>
        <source>Dry: there is no water at the feet.</source>
        <translation>Trocken: An den Füßen ist kein Wasser.</translation>
    </message>
    <message>
        <source>Wet: %1 is the location volume (location priority %2).</source>
        <translation>Nass: %1 ist das Ortsvolumen (Ortspriorität %2).</translation>
    </message>
    <message>
        <source>Wet by the priority bug: it touches %1, though %2 wins at the feet.</source>
        <translation>Nass durch den Prioritätsfehler: Er berührt %1, obwohl an den Füßen %2 gewinnt.</translation>
    </message>
    <message>
        <source>Wet: it touches %1.</source>
        <translation>Nass: Er berührt %1.</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>the default volume</source>
        <translation>das Standardvolumen</translation>
    </message>
    <message>
        <source>No physics volume is here, so the default volume applies.</source>
        <translation>Hier ist kein Physikvolumen, daher gilt das Standardvolumen.</translation>
    </message>
    <message>
        <source>%1 is the only physics volume here.</source>
        <translation>%1 ist hier das einzige Physikvolumen.</translation>
    </message>
    <message>
        <source>No volume here names a place.</source>
        <translation>Kein Volumen hier benennt einen Ort.</translation>
    </message>
    <message>
        <source>Of the volumes here that name a place, %1 ranks first (location priority %2).</source>
        <translation>Von den Volumen hier, die einen Ort benennen, steht %1 an erster Stelle (Ortspriorität %2).</translation>
    </message>
    <message>
        <source>Dry: it touches %1, but that is not the location volume at its centre.</source>
        <translation>Trocken: Er berührt %1, aber das ist nicht das Ortsvolumen in seiner Mitte.</translation>
    </message>
    <message>
        <source>Dry: it touches no water.</source>
        <translation>Trocken: Er berührt kein Wasser.</translation>
    </message>
</context>
<context>
    <name>WeaponCommands</name>
    <message>
        <source>Suggest Bones</source>
        <translation>Knochen vorschlagen</translation>
    </message>
    <message>
        <source>Replace the bones and traces with ones that fit the model&apos;s striking part.</source>
        <translation>Ersetzt Knochen und Spuren durch solche, die zum Schlagteil des Modells passen.</translation>
    </message>
    <message>
        <source>Place Bones</source>
        <translation>Knochen setzen</translation>
    </message>
    <message>
        <source>Click on the weapon to add bones, each joined to the one before.</source>
        <translation>Klicken Sie auf die Waffe, um Knochen hinzuzufügen, jeder mit dem vorigen verbunden.</translation>
    </message>
    <message>
        <source>Draw Traces</source>
        <translation>Spuren zeichnen</translation>
    </message>
    <message>
        <source>Click two bones to join them with a trace.</source>
        <translation>Klicken Sie auf zwei Knochen, um sie mit einer Spur zu verbinden.</translation>
    </message>
    <message>
        <source>Mirror Bones</source>
        <translation>Knochen spiegeln</translation>
    </message>
    <message>
        <source>Copy the selected bones and their traces to the other side of the weapon.</source>
        <translation>Kopiert die gewählten Knochen und ihre Spuren auf die andere Seite der Waffe.</translation>
    </message>
    <message>
        <source>Create Bones from Nodes</source>
        <translation>Knoten als Knochen nehmen</translation>
    </message>
    <message>
        <source>Make a bone of each empty node that the artist placed on the weapon.</source>
        <translation>Macht aus jedem leeren Knoten, der auf der Waffe platziert wurde, einen Knochen.</translation>
    </message>
    <message>
        <source>The model has no empty nodes on this weapon.</source>
        <translation>Das Modell hat auf dieser Waffe keine leeren Knoten.</translation>
    </message>
    <message numerus="yes">
        <source>Created %n bone(s) from nodes.</source>
        <translation>
            <numerusform>%n Knoten als Knochen übernommen.</numerusform>
            <numerusform>%n Knoten als Knochen übernommen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Move Earlier</source>
        <translation>Nach vorn</translation>
    </message>
    <message>
        <source>Move the selected bone or trace up its list.</source>
        <translation>Schiebt den gewählten Knochen oder die Spur in der Liste nach oben.</translation>
    </message>
    <message>
        <source>Move Later</source>
        <translation>Nach hinten</translation>
    </message>
    <message>
        <source>Move the selected bone or trace down its list.</source>
        <translation>Schiebt den gewählten Knochen oder die Spur in der Liste nach unten.</translation>
    </message>
    <message>
        <source>Delete Trace</source>
        <translation>Spur löschen</translation>
    </message>
    <message>
        <source>Remove the trace that is selected in the list.</source>
        <translation>Entfernt die in der Liste gewählte Spur.</translation>
    </message>
    <message>
        <source>Show Coverage</source>
        <translation>Abdeckung zeigen</translation>
    </message>
    <message>
        <source>Colour the striking part by its distance from the nearest trace.</source>
        <translation>Färbt den Schlagteil nach seinem Abstand zur nächsten Spur.</translation>
    </message>
    <message>
        <source>Paint Striking Part</source>
        <translation>Schlagteil malen</translation>
    </message>
    <message>
        <source>Mark what should strike, for suggestions and for coverage.</source>
        <translation>Markiert, was treffen soll, für Vorschläge und Abdeckung.</translation>
    </message>
    <message>
        <source>Clear Paint</source>
        <translation>Bemalung löschen</translation>
    </message>
    <message>
        <source>Go back to the striking part that is found from the model.</source>
        <translation>Kehrt zum Schlagteil zurück, der aus dem Modell ermittelt wird.</translation>
    </message>
    <message>
        <source>Flip Grip End</source>
        <translation>Griffende tauschen</translation>
    </message>
    <message>
        <source>Take the other end of the model as its grip, for suggestions and for coverage.</source>
        <translation>Nimmt das andere Ende des Modells als Griff, für Vorschläge und Abdeckung.</translation>
    </message>
    <message>
        <source>Show in Hand</source>
        <translation>In der Hand zeigen</translation>
    </message>
    <message>
        <source>Show the weapon in a character&apos;s hand, where the gizmo fits its grip.</source>
        <translation>Zeigt die Waffe in der Hand einer Figur, wo das Gizmo den Griff anpasst.</translation>
    </message>
    <message>
        <source>Fit Grip</source>
        <translation>Griff anpassen</translation>
    </message>
    <message>
        <source>Put the model&apos;s handle in the hand, with the striking part out of the fist.</source>
        <translation>Legt den Griff des Modells in die Hand, mit dem Schlagteil außerhalb der Faust.</translation>
    </message>
    <message>
        <source>Arm a Fighter</source>
        <translation>Kämpfer bewaffnen</translation>
    </message>
    <message>
        <source>Give the weapon to this character in the scenario, adding the fighter if there is none.</source>
        <translation>Gibt die Waffe dieser Figur im Szenario und fügt den Kämpfer hinzu, falls es keinen gibt.</translation>
    </message>
    <message>
        <source>%1 now holds %2 in the scenario %3.</source>
        <translation>%1 hält jetzt %2 im Szenario %3.</translation>
    </message>
    <message>
        <source>Suggest Hurt Zones</source>
        <translation>Trefferzonen vorschlagen</translation>
    </message>
    <message>
        <source>Replace the character&apos;s hurt zones with a capsule on each large part of its body.</source>
        <translation>Ersetzt die Trefferzonen der Figur durch eine Kapsel an jedem großen Körperteil.</translation>
    </message>
    <message>
        <source>Add weapon</source>
        <translation>Waffe hinzufügen</translation>
    </message>
    <message>
        <source>Add character</source>
        <translation>Figur hinzufügen</translation>
    </message>
    <message>
        <source>Armoury: %1</source>
        <translation>Rüstkammer: %1</translation>
    </message>
    <message>
        <source>Add this built-in weapon with its bones, attacks and table.</source>
        <translation>Fügt diese eingebaute Waffe mit Knochen, Angriffen und Tabelle hinzu.</translation>
    </message>
    <message>
        <source>Weapon Without a Model</source>
        <translation>Waffe ohne Modell</translation>
    </message>
    <message>
        <source>Add a weapon that is only two bones and a trace.</source>
        <translation>Fügt eine Waffe hinzu, die nur aus zwei Knochen und einer Spur besteht.</translation>
    </message>
    <message>
        <source>mannequin</source>
        <translation>Gliederpuppe</translation>
    </message>
    <message>
        <source>Add the built-in character, to give it sockets and hurt zones of your own.</source>
        <translation>Fügt die eingebaute Figur hinzu, damit Sie ihr eigene Sockel und Trefferzonen geben können.</translation>
    </message>
</context>
<context>
    <name>WeaponDrawer</name>
    <message>
        <source>Drop a model file on the window, or take a weapon from the armoury in the Add menu.</source>
        <translation>Legen Sie eine Modelldatei auf dem Fenster ab oder nehmen Sie im Menü Hinzufügen eine Waffe aus der Rüstkammer.</translation>
    </message>
    <message>
        <source>No weapons or characters yet</source>
        <translation>Noch keine Waffen oder Figuren</translation>
    </message>
    <message>
        <source>Loading the model…</source>
        <translation>Modell wird geladen…</translation>
    </message>
    <message>
        <source>It cannot strike without a trace.
Choose Suggest Bones or Place Bones.</source>
        <translation>Ohne Spur kann sie nicht treffen.
Wählen Sie Knochen vorschlagen oder Knochen setzen.</translation>
    </message>
    <message>
        <source>It has no model, so there is no coverage to measure.</source>
        <translation>Sie hat kein Modell, daher gibt es keine Abdeckung zu messen.</translation>
    </message>
    <message>
        <source>No part of it strikes. Paint the striking part.</source>
        <translation>Kein Teil von ihr trifft. Malen Sie den Schlagteil.</translation>
    </message>
    <message>
        <source>%1% of the striking part is within %2 cm.
The worst gap is %3 cm.</source>
        <translation>%1 % des Schlagteils liegen innerhalb von %2 cm.
Die größte Lücke misst %3 cm.</translation>
    </message>
    <message>
        <source>forward</source>
        <translation>vorn</translation>
    </message>
    <message>
        <source>left socket</source>
        <translation>linker Sockel</translation>
    </message>
    <message>
        <source>right socket</source>
        <translation>rechter Sockel</translation>
    </message>
    <message>
        <source>×%1</source>
        <translation>×%1</translation>
    </message>
    <message>
        <source>Blades hit the capsule.
Click a socket to move or turn it.</source>
        <translation>Klingen treffen die Kapsel.
Klicken Sie auf einen Sockel, um ihn zu bewegen oder zu drehen.</translation>
    </message>
    <message>
        <source>Blades hit the hurt zones.
Click one to fit it.</source>
        <translation>Klingen treffen die Trefferzonen.
Klicken Sie auf eine, um sie anzupassen.</translation>
    </message>
    <message>
        <source>grip end</source>
        <translation>Griffende</translation>
    </message>
    <message>
        <source>worst gap</source>
        <translation>größte Lücke</translation>
    </message>
    <message>
        <source>Dark: near a trace. Hatched: too far.</source>
        <translation>Dunkel: nahe einer Spur. Schraffiert: zu weit.</translation>
    </message>
</context>
<context>
    <name>WeaponEdits</name>
    <message>
        <source>Suggest bones</source>
        <translation>Knochen vorschlagen</translation>
    </message>
    <message>
        <source>Mirror bones</source>
        <translation>Knochen spiegeln</translation>
    </message>
    <message>
        <source>Create bones from nodes</source>
        <translation>Knoten als Knochen nehmen</translation>
    </message>
    <message>
        <source>Reorder bones</source>
        <translation>Knochen umordnen</translation>
    </message>
    <message>
        <source>Reorder traces</source>
        <translation>Spuren umordnen</translation>
    </message>
    <message>
        <source>Delete bones</source>
        <translation>Knochen löschen</translation>
    </message>
    <message>
        <source>Delete trace</source>
        <translation>Spur löschen</translation>
    </message>
    <message>
        <source>Rename bone</source>
        <translation>Knochen umbenennen</translation>
    </message>
    <message>
        <source>Flip grip end</source>
        <translation>Griffende tauschen</translation>
    </message>
    <message>
        <source>Clear paint</source>
        <translation>Bemalung löschen</translation>
    </message>
    <message>
        <source>Fit grip</source>
        <translation>Griff anpassen</translation>
    </message>
    <message>
        <source>Suggest hurt zones</source>
        <translation>Trefferzonen vorschlagen</translation>
    </message>
    <message>
        <source>Show mesh</source>
        <translation>Netz einblenden</translation>
    </message>
    <message>
        <source>Hide mesh</source>
        <translation>Netz ausblenden</translation>
    </message>
    <message>
        <source>Arm a fighter</source>
        <translation>Kämpfer bewaffnen</translation>
    </message>
</context>
<context>
    <name>Weapons</name>
    <message>
        <source>The bone %1 is %2 cm off the model, so it hits in empty space. Move it onto the blade.</source>
        <translation>Der Knochen %1 liegt %2 cm neben dem Modell und trifft, wo nichts zu sehen ist. Setzen Sie ihn auf die Klinge.</translation>
    </message>
    <message>
        <source>Move it to the surface</source>
        <translation>Auf die Oberfläche setzen</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 verwenden</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>The model has nothing named %1. Choose one of its parts.</source>
        <translation>Im Modell heißt nichts %1. Wählen Sie einen seiner Teile.</translation>
    </message>
    <message>
        <source>%1 is %2 m long, for a wielder who is %3 m tall. Its file may be in other units: change its scale.</source>
        <translation>%1 ist %2 m lang, für einen Träger von %3 m. Die Datei hat vielleicht andere Einheiten: Ändern Sie die Skalierung.</translation>
    </message>
    <message>
        <source>Make it %1 m long</source>
        <translation>%1 m lang machen</translation>
    </message>
    <message>
        <source>The model of %1 is %2 m tall, but its collision capsule is %3 m. Change its scale or its height.</source>
        <translation>Das Modell von %1 ist %2 m hoch, aber der Körper, der getroffen wird, misst %3 m. Ändern Sie Skalierung oder Höhe.</translation>
    </message>
    <message>
        <source>Make the model %1 m tall</source>
        <translation>Modell %1 m hoch machen</translation>
    </message>
    <message>
        <source>The traces of %1 cover %2% of its striking part and leave a gap of %3 cm, so a visible hit can miss. %4 suggested bones cover %5%.</source>
        <translation>Die Spuren von %1 decken %2 % des Schlagteils ab und lassen eine Lücke von %3 cm, daher kann ein scheinbarer Treffer verfehlen. %4 vorgeschlagene Knochen decken %5 % ab.</translation>
    </message>
    <message>
        <source>Use the suggested bones</source>
        <translation>Vorgeschlagene Knochen verwenden</translation>
    </message>
    <message>
        <source>The model has no joint %1. Choose the joint of the hand.</source>
        <translation>Das Modell hat kein Gelenk %1. Wählen Sie das Gelenk der Hand.</translation>
    </message>
    <message>
        <source>This socket names no joint, so the weapon lies at the feet of %1. Choose the joint of the hand.</source>
        <translation>Dieser Sockel nennt kein Gelenk, daher liegt die Waffe zu Füßen von %1. Wählen Sie das Gelenk der Hand.</translation>
    </message>
    <message>
        <source>Use the joint %1</source>
        <translation>Gelenk %1 verwenden</translation>
    </message>
    <message>
        <source>No trace uses the bone %1, so it strikes nothing. Draw a trace to it, or delete it.</source>
        <translation>Keine Spur nutzt den Knochen %1, daher trifft er nichts. Zeichnen Sie eine Spur zu ihm oder löschen Sie ihn.</translation>
    </message>
    <message>
        <source>Join it to %1</source>
        <translation>Mit %1 verbinden</translation>
    </message>
    <message>
        <source>%1 has no trace, so it can neither strike nor block. It needs two bones with a trace between them.</source>
        <translation>%1 hat keine Spur und kann weder treffen noch blocken. Nötig sind zwei Knochen mit einer Spur dazwischen.</translation>
    </message>
    <message>
        <source>Join the bones in order</source>
        <translation>Knochen der Reihe nach verbinden</translation>
    </message>
    <message>
        <source>Suggest bones</source>
        <translation>Knochen vorschlagen</translation>
    </message>
</context>
<context>
    <name>WindowKind</name>
    <message>
        <source>Strike</source>
        <translation>Schlag</translation>
    </message>
    <message>
        <source>Invulnerable</source>
        <translation>Unverwundbar</translation>
    </message>
    <message>
        <source>Parry</source>
        <translation>Parade</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Panzerung</translation>
    </message>
    <message>
        <source>Cue</source>
        <translation>Signal</translation>
    </message>
</context>
<context>
    <name>tiltyard::attacks::AimForm</name>
    <message>
        <source>Auto-aim</source>
        <translation>Automatisch zielen</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation>Gierwinkel</translation>
    </message>
    <message>
        <source>Each swing adds the pitch that meets its target&apos;s height, within the limits below.</source>
        <translation>Jeder Hieb addiert innerhalb der Grenzen unten die Neigung, die die Höhe seines Ziels trifft.</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Aufwärts</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Abwärts</translation>
    </message>
    <message>
        <source>Change auto-aim</source>
        <translation>Automatisches Zielen ändern</translation>
    </message>
    <message>
        <source>Aim swing</source>
        <translation>Hieb ausrichten</translation>
    </message>
</context>
<context>
    <name>tiltyard::attacks::ButtonBar</name>
    <message>
        <source>Button</source>
        <translation>Taste</translation>
    </message>
    <message>
        <source>The button whose moves the grid shows.</source>
        <translation>Die Taste, deren Moves das Raster zeigt.</translation>
    </message>
    <message>
        <source>Add, rename or remove a button</source>
        <translation>Taste hinzufügen, umbenennen oder entfernen</translation>
    </message>
    <message>
        <source>Add the Button “%1”</source>
        <translation>Taste „%1“ hinzufügen</translation>
    </message>
    <message>
        <source>Add a Button…</source>
        <translation>Taste hinzufügen…</translation>
    </message>
    <message>
        <source>Add a Button</source>
        <translation>Taste hinzufügen</translation>
    </message>
    <message>
        <source>Rename This Button…</source>
        <translation>Diese Taste umbenennen…</translation>
    </message>
    <message>
        <source>Rename the Button</source>
        <translation>Taste umbenennen</translation>
    </message>
    <message>
        <source>Remove This Button with Its Rules and Links</source>
        <translation>Diese Taste samt Regeln und Übergängen entfernen</translation>
    </message>
    <message>
        <source>Remove button</source>
        <translation>Taste entfernen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Ein Name darf nicht leer sein.</translation>
    </message>
    <message>
        <source>Add button</source>
        <translation>Taste hinzufügen</translation>
    </message>
    <message>
        <source>There is already a button named “%1”.</source>
        <translation>Es gibt schon eine Taste namens „%1“.</translation>
    </message>
    <message>
        <source>Rename button</source>
        <translation>Taste umbenennen</translation>
    </message>
</context>
<context>
    <name>tiltyard::attacks::CellDelegate</name>
    <message>
        <source>rule %1</source>
        <translation>Regel %1</translation>
    </message>
    <message>
        <source>from rule %1</source>
        <translation>aus Regel %1</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
</context>
<context>
    <name>tiltyard::attacks::CellGrid</name>
    <message>
        <source>Stances and movements</source>
        <translation>Haltungen und Bewegungen</translation>
    </message>
    <message>
        <source>Click to select every cell, or drop here to fill them all.</source>
        <translation>Klicken wählt alle Zellen, Ablegen füllt sie alle.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>From a Clip</source>
        <translation>Aus einem Clip</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
</context>
<context>
    <name>tiltyard::attacks::ClipBrowser</name>
    <message>
        <source>Search clips</source>
        <translation>Clips suchen</translation>
    </message>
    <message>
        <source>Moves and clips</source>
        <translation>Aktionen und Clips</translation>
    </message>
    <message>
        <source>Guards</source>
        <translation>Deckungen</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Angriffe</translation>
    </message>
    <message>
        <source>Unused clips</source>
        <translation>Ungenutzte Clips</translation>
    </message>
    <message>
        <source>Clips in use</source>
        <translation>Genutzte Clips</translation>
    </message>
    <message>
        <source>%1
Drag it onto a cell, a heading or the corner, or double-click to put it in the selected cells.</source>
        <translation>%1
Ziehen Sie dies auf eine Zelle, eine Überschrift oder die Ecke, oder setzen Sie es per Doppelklick in die gewählten Zellen.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
</context>
<context>
    <name>tiltyard::attacks::ClipTimeline</name>
    <message>
        <source>Clip timeline</source>
        <translation>Zeitleiste des Clips</translation>
    </message>
    <message>
        <source>Set hold</source>
        <translation>Haltepunkt setzen</translation>
    </message>
    <message>
        <source>Change timing</source>
        <translation>Timing ändern</translation>
    </message>
    <message>
        <source>Add window</source>
        <translation>Fenster hinzufügen</translation>
    </message>
    <message>
        <source>Allow the Next Swing from Here</source>
        <translation>Nächsten Hieb ab hier erlauben</translation>
    </message>
    <message>
        <source>The arrows step a frame, I and O set the window&apos;s start and end, and plus and minus zoom.</source>
        <translation>Die Pfeiltasten gehen einen Frame weiter, I und O setzen Anfang und Ende des Fensters, Plus und Minus zoomen.</translation>
    </message>
    <message>
        <source>Hold Here</source>
        <translation>Hier halten</translation>
    </message>
    <message>
        <source>Add cue</source>
        <translation>Signal hinzufügen</translation>
    </message>
    <message>
        <source>Link to</source>
        <translation>Übergang zu</translation>
    </message>
    <message>
        <source>Add link</source>
        <translation>Übergang hinzufügen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add a Strike Window</source>
        <translation>Schlagfenster hinzufügen</translation>
    </message>
    <message>
        <source>Add an Invulnerable Window</source>
        <translation>Unverwundbarkeitsfenster hinzufügen</translation>
    </message>
    <message>
        <source>Add a Parry Window</source>
        <translation>Paradefenster hinzufügen</translation>
    </message>
    <message>
        <source>Add an Armour Window</source>
        <translation>Panzerungsfenster hinzufügen</translation>
    </message>
    <message>
        <source>Add a Cue</source>
        <translation>Signal hinzufügen</translation>
    </message>
    <message>
        <source>Add a Link…</source>
        <translation>Übergang hinzufügen…</translation>
    </message>
    <message>
        <source>Charge Here</source>
        <translation>Hier aufladen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Add correction</source>
        <translation>Korrektur hinzufügen</translation>
    </message>
    <message>
        <source>Add a Correction Key</source>
        <translation>Korrektur-Keyframe hinzufügen</translation>
    </message>
</context>
<context>
    <name>tiltyard::attacks::GridModel</name>
    <message>
        <source>No rule fills this cell, so a press does nothing. Drag a clip onto it, or press Enter.</source>
        <translation>Keine Regel füllt diese Zelle, daher bewirkt ein Tastendruck nichts. Ziehen Sie einen Clip darauf oder drücken Sie Eingabe.</translation>
    </message>
    <message>
        <source>%1, inherited from rule %2: %3.</source>
        <translation>%1, geerbt von Regel %2: %3.</translation>
    </message>
    <message>
        <source>%1, set by its own rule %2: %3.</source>
        <translation>%1, gesetzt durch die eigene Regel %2: %3.</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
</context>
<context>
    <name>tiltyard::attacks::KeyTimeline</name>
    <message>
        <source>Key poses</source>
        <translation>Schlüsselposen</translation>
    </message>
    <message>
        <source>The arrows step a frame. With Alt they move the key at the playhead.</source>
        <translation>Die Pfeiltasten gehen einen Frame weiter. Mit Alt verschieben sie den Keyframe am Abspielkopf.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Keyframes</translation>
    </message>
    <message>
        <source>Double-click to add a key</source>
        <translation>Doppelklicken Sie für einen Keyframe</translation>
    </message>
    <message>
        <source>Strike</source>
        <translation>Schlag</translation>
    </message>
    <message>
        <source>The window appears once the blade moves fast enough</source>
        <translation>Das Fenster erscheint, sobald die Klinge schnell genug ist</translation>
    </message>
    <message>
        <source>Tip speed</source>
        <translation>Spitzentempo</translation>
    </message>
    <message>
        <source>Up to %1 m/s</source>
        <translation>Bis zu %1 m/s</translation>
    </message>
    <message>
        <source>Retime key</source>
        <translation>Keyframe verschieben</translation>
    </message>
    <message>
        <source>Change timing</source>
        <translation>Timing ändern</translation>
    </message>
</context>
<context>
    <name>tiltyard::attacks::LoadoutBar</name>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>The table that the grid shows.</source>
        <translation>Die Tabelle, die das Raster zeigt.</translation>
    </message>
    <message>
        <source>Tried by</source>
        <translation>Figur</translation>
    </message>
    <message>
        <source>Whose clips are listed and played.</source>
        <translation>Wessen Clips aufgelistet und gespielt werden.</translation>
    </message>
    <message>
        <source>with</source>
        <translation>mit</translation>
    </message>
    <message>
        <source>The weapon in the right hand.</source>
        <translation>Die Waffe in der rechten Hand.</translation>
    </message>
    <message>
        <source>and</source>
        <translation>und</translation>
    </message>
    <message>
        <source>The weapon or shield in the left hand.</source>
        <translation>Die Waffe oder der Schild in der linken Hand.</translation>
    </message>
    <message>
        <source>against</source>
        <translation>gegen</translation>
    </message>
    <message>
        <source>mannequin</source>
        <translation>Gliederpuppe</translation>
    </message>
    <message>
        <source>a plain blade</source>
        <translation>einfache Klinge</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>a dummy</source>
        <translation>eine Puppe</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>niemanden</translation>
    </message>
    <message>
        <source>A dummy, or a second fighter who stands, guards or attacks.</source>
        <translation>Eine Puppe oder ein zweiter Kämpfer, der steht, deckt oder angreift.</translation>
    </message>
    <message>
        <source>The opponent&apos;s character, size and distance</source>
        <translation>Figur, Größe und Abstand des Gegners</translation>
    </message>
    <message>
        <source>a fighter who stands</source>
        <translation>ein stehender Kämpfer</translation>
    </message>
    <message>
        <source>guard: %1</source>
        <translation>Deckung: %1</translation>
    </message>
    <message>
        <source>attack: %1</source>
        <translation>Angriff: %1</translation>
    </message>
    <message>
        <source>whatever suits the move</source>
        <translation>passend zum Move</translation>
    </message>
    <message>
        <source>%1 (auto)</source>
        <translation>%1 (automatisch)</translation>
    </message>
</context>
<context>
    <name>tiltyard::attacks::MoveGraphPanel</name>
    <message>
        <source>Move graph</source>
        <translation>Move-Graph</translation>
    </message>
    <message>
        <source>Link To</source>
        <translation>Übergang zu</translation>
    </message>
    <message>
        <source>Adds a link from the selected move, as a drag does.</source>
        <translation>Fügt einen Übergang vom gewählten Move hinzu, wie durch Ziehen.</translation>
    </message>
    <message>
        <source>Continue With</source>
        <translation>Fortsetzen mit</translation>
    </message>
    <message>
        <source>Adds a move to the combo that is played.</source>
        <translation>Fügt der gespielten Kombo einen Move hinzu.</translation>
    </message>
    <message>
        <source>Zoom to Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The button %1</source>
        <translation>Die Taste %1</translation>
    </message>
    <message>
        <source>Forced move: %1</source>
        <translation>Erzwungener Move: %1</translation>
    </message>
    <message>
        <source>The move %1</source>
        <translation>Der Move %1</translation>
    </message>
    <message>
        <source>The move %1, which nothing in this table leads to</source>
        <translation>Der Move %1, zu dem in dieser Tabelle nichts führt</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>Von %1 zu %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: %2, between %3 and %4 s</source>
        <translation>%1: %2, zwischen %3 und %4 s</translation>
    </message>
    <message>
        <source>There are no moves yet. Add one in the table.</source>
        <translation>Es gibt noch keine Moves. Fügen Sie in der Tabelle einen hinzu.</translation>
    </message>
    <message>
        <source>Drag from move to move to link them. Click an arrow to play its combo, and Shift+click to continue it.</source>
        <translation>Ziehen Sie von Move zu Move, um sie zu verbinden. Ein Klick auf einen Pfeil spielt seine Kombo, Umschalt+Klick setzt sie fort.</translation>
    </message>
    <message>
        <source>The fighter&apos;s current move lights up. Drag from move to move to link them.</source>
        <translation>Der laufende Move des Kämpfers leuchtet auf. Ziehen Sie von Move zu Move, um sie zu verbinden.</translation>
    </message>
    <message>
        <source>Set the button&apos;s move</source>
        <translation>Move der Taste festlegen</translation>
    </message>
    <message>
        <source>Add link</source>
        <translation>Übergang hinzufügen</translation>
    </message>
    <message>
        <source>every link is taken</source>
        <translation>jeder Übergang wird genommen</translation>
    </message>
    <message>
        <source>stops at %1 (%2)</source>
        <translation>endet bei %1 (%2)</translation>
    </message>
</context>
<context>
    <name>tiltyard::attacks::OpponentForm</name>
    <message>
        <source>Between their middles as the strike lands. Delete the number to keep it within reach.</source>
        <translation>Zwischen ihren Mitten, wenn der Schlag landet. Löschen Sie die Zahl, um in Reichweite zu bleiben.</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Figur</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>the fighter&apos;s own</source>
        <translation>die des Kämpfers</translation>
    </message>
    <message>
        <source>mannequin</source>
        <translation>Gliederpuppe</translation>
    </message>
    <message>
        <source>within reach</source>
        <translation>in Reichweite</translation>
    </message>
</context>
<context>
    <name>tiltyard::attacks::PosePanel</name>
    <message>
        <source>Make a move from a few key poses, or change the poses of the one that is playing.</source>
        <translation>Bauen Sie einen Move aus wenigen Schlüsselposen, oder ändern Sie die Posen des laufenden.</translation>
    </message>
    <message>
        <source>Click the ruler to choose a moment, then drag the dots in the viewport. Drag a key to retime it, with Shift to take the later keys along.</source>
        <translation>Wählen Sie auf dem Lineal einen Moment, und ziehen Sie dann die Punkte in der Ansicht. Ziehen Sie einen Keyframe an eine andere Zeit, mit Umschalt samt den späteren.</translation>
    </message>
    <message>
        <source>The character that is posed</source>
        <translation>Die posierte Figur</translation>
    </message>
    <message>
        <source>Who is posed. The keys are the same for every character.</source>
        <translation>Wer posiert wird. Die Keyframes sind für jede Figur dieselben.</translation>
    </message>
    <message>
        <source>Suggest the window again, and have it follow the keys</source>
        <translation>Das Fenster neu vorschlagen und den Keyframes folgen lassen</translation>
    </message>
    <message>
        <source>Put in Cell</source>
        <translation>In Zelle setzen</translation>
    </message>
    <message>
        <source>Tried by</source>
        <translation>Figur</translation>
    </message>
    <message>
        <source>Easing</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>How the motion goes from this key to the next.</source>
        <translation>Wie die Bewegung von diesem Keyframe zum nächsten geht.</translation>
    </message>
    <message>
        <source>Set easing</source>
        <translation>Verlauf setzen</translation>
    </message>
    <message numerus="yes">
        <source>%1 · %n key(s)</source>
        <translation>
            <numerusform>%1 · %n Keyframe</numerusform>
            <numerusform>%1 · %n Keyframes</numerusform>
        </translation>
    </message>
    <message>
        <source>mannequin</source>
        <translation>Gliederpuppe</translation>
    </message>
    <message>
        <source>Add a table first, on the Table tab</source>
        <translation>Fügen Sie zuerst im Reiter Tabelle eine Tabelle hinzu</translation>
    </message>
    <message>
        <source>%1 now plays %2.</source>
        <translation>%1 spielt jetzt %2.</translation>
    </message>
    <message>
        <source>Suggest window</source>
        <translation>Fenster vorschlagen</translation>
    </message>
</context>
<context>
    <name>tiltyard::attacks::RangeView</name>
    <message>
        <source>Range from the side</source>
        <translation>Reichweite von der Seite</translation>
    </message>
    <message>
        <source>Range from above</source>
        <translation>Reichweite von oben</translation>
    </message>
    <message>
        <source>Each target stands at the farthest distance at which it is hit, straight ahead. Its bar runs from the nearest. A dashed one is missed at every distance.</source>
        <translation>Jedes Ziel steht geradeaus im größten Abstand, in dem es getroffen wird. Sein Balken beginnt beim kleinsten. Ein gestricheltes wird in jedem Abstand verfehlt.</translation>
    </message>
    <message>
        <source>Where the middle of each target can stand and be hit.</source>
        <translation>Wo die Mitte jedes Ziels stehen kann, um getroffen zu werden.</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Draufsicht</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
</context>
<context>
    <name>tiltyard::attacks::RuleList</name>
    <message>
        <source>Attack rules</source>
        <translation>Angriffsregeln</translation>
    </message>
    <message>
        <source>Guard rules</source>
        <translation>Deckungsregeln</translation>
    </message>
    <message>
        <source>Kind of rule</source>
        <translation>Art der Regel</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Stance</source>
        <translation>Haltung</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>Physik</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>Spielt</translation>
    </message>
    <message>
        <source>Cells won</source>
        <translation>Gewonnene Zellen</translation>
    </message>
    <message>
        <source>Add a rule</source>
        <translation>Regel hinzufügen</translation>
    </message>
    <message>
        <source>Remove the rule</source>
        <translation>Regel entfernen</translation>
    </message>
    <message>
        <source>Move the rule up</source>
        <translation>Regel nach oben</translation>
    </message>
    <message>
        <source>Move the rule down</source>
        <translation>Regel nach unten</translation>
    </message>
    <message>
        <source>The most specific rule wins. On a tie the earlier rule wins. Double-click to change.</source>
        <translation>Die Regel, die am meisten nennt, gewinnt, bei Gleichstand die frühere. Doppelklick ändert.</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>Change rule</source>
        <translation>Regel ändern</translation>
    </message>
    <message>
        <source>Add rule</source>
        <translation>Regel hinzufügen</translation>
    </message>
    <message>
        <source>Remove rule</source>
        <translation>Regel entfernen</translation>
    </message>
    <message>
        <source>Reorder rules</source>
        <translation>Regeln umordnen</translation>
    </message>
    <message>
        <source>Button</source>
        <translation>Taste</translation>
    </message>
</context>
<context>
    <name>tiltyard::attacks::ShapePanel</name>
    <message>
        <source>Select an attack to aim it, correct it and see its range.</source>
        <translation>Wählen Sie einen Angriff, um ihn auszurichten, zu korrigieren und seine Reichweite zu sehen.</translation>
    </message>
    <message>
        <source>Height: hit at</source>
        <translation>Höhe: Treffer bei</translation>
    </message>
    <message>
        <source>A target&apos;s height, and the distances ahead at which it is hit. Click to give the opponent this size.</source>
        <translation>Die Höhe eines Ziels und die Abstände, in denen es getroffen wird. Ein Klick gibt dem Gegner diese Größe.</translation>
    </message>
    <message>
        <source>Auto-aim adds %1°. %2</source>
        <translation>Automatisches Zielen addiert %1°. %2</translation>
    </message>
    <message>
        <source>%1 m: %2–%3 m</source>
        <translation>%1 m: %2–%3 m</translation>
    </message>
    <message>
        <source>%1 m: missed</source>
        <translation>%1 m: verfehlt</translation>
    </message>
</context>
<context>
    <name>tiltyard::attacks::StanceTimingTable</name>
    <message>
        <source>Timing in each stance</source>
        <translation>Timing in jeder Haltung</translation>
    </message>
    <message>
        <source>Wind-up</source>
        <translation>Ausholen</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>Erholung</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>%1 s
%2 f</source>
        <translation>%1 s
%2 f</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>As played in each stance, in seconds and in game frames (f) at %1 a second. The timeline counts the clip&apos;s own frames, before any rate.</source>
        <translation>Wie in jeder Haltung gespielt, in Sekunden und in Spielframes (F) bei %1 pro Sekunde. Die Zeitleiste zählt die Frames des Clips, vor jedem Tempo.</translation>
    </message>
    <message>
        <source>%1
at %2 fps</source>
        <translation>%1
bei %2 fps</translation>
    </message>
    <message>
        <source>hitbox</source>
        <translation>Hitbox</translation>
    </message>
</context>
<context>
    <name>tiltyard::attacks::TablePanel</name>
    <message>
        <source>A table chooses the attack for each stance and movement. Start one, then drag clips onto its cells.</source>
        <translation>Eine Tabelle wählt den Angriff für jede Haltung und Bewegung. Beginnen Sie eine und ziehen Sie dann Clips auf ihre Zellen.</translation>
    </message>
    <message>
        <source>Movement mode</source>
        <translation>Zustand des Körpers</translation>
    </message>
    <message>
        <source>Guards</source>
        <translation>Deckungen</translation>
    </message>
    <message>
        <source>Any state</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>What is set here holds on the ground, crouched, in the air and swimming, unless those tabs say otherwise.</source>
        <translation>Was hier gesetzt ist, gilt am Boden, geduckt, in der Luft und beim Schwimmen, sofern diese Reiter nichts anderes sagen.</translation>
    </message>
    <message>
        <source>%1 of %2 cells filled</source>
        <translation>%1 von %2 Zellen gefüllt</translation>
    </message>
    <message numerus="yes">
        <source>%n attack(s)</source>
        <translation>
            <numerusform>%n Angriff</numerusform>
            <numerusform>%n Angriffe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n guard(s)</source>
        <translation>
            <numerusform>%n Deckung</numerusform>
            <numerusform>%n Deckungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unused clip(s)</source>
        <translation>
            <numerusform>%n ungenutzter Clip</numerusform>
            <numerusform>%n ungenutzte Clips</numerusform>
        </translation>
    </message>
    <message>
        <source>Give the timeline the grid&apos;s room, to show every track</source>
        <translation>Der Zeitleiste den Platz des Rasters geben, um alle Spuren zu zeigen</translation>
    </message>
    <message numerus="yes">
        <source>%n diagonal rule(s) hidden</source>
        <translation>
            <numerusform>%n diagonale Regel verborgen</numerusform>
            <numerusform>%n diagonale Regeln verborgen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiltyard::attacks::TableUseNote</name>
    <message>
        <source>“%1” has no table, so it plays these moves only in this preview.</source>
        <translation>„%1“ hat keine Tabelle und spielt diese Moves daher nur in dieser Vorschau.</translation>
    </message>
    <message>
        <source>“%1” uses the table “%2”, so it plays these moves only in this preview.</source>
        <translation>„%1“ nutzt die Tabelle „%2“ und spielt diese Moves daher nur in dieser Vorschau.</translation>
    </message>
</context>
<context>
    <name>tiltyard::balance::ReportPage</name>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Number of duels</source>
        <translation>Anzahl der Duelle</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Compared with %1.</source>
        <translation>Verglichen mit %1.</translation>
    </message>
    <message>
        <source>The project has a value that cannot be simulated. See Problems.</source>
        <translation>Das Projekt hat einen Wert, der sich nicht simulieren lässt. Siehe Probleme.</translation>
    </message>
    <message>
        <source>Cancelled: these figures are incomplete or out of date.</source>
        <translation>Abgebrochen: Diese Zahlen sind unvollständig oder veraltet.</translation>
    </message>
    <message>
        <source>Out of date since your edit.</source>
        <translation>Seit Ihrer Änderung veraltet.</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>Wird simuliert…</translation>
    </message>
</context>
<context>
    <name>tiltyard::balance::ReportTableView</name>
    <message>
        <source>Figures</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Block distance</source>
        <translation>Blockabstand</translation>
    </message>
    <message>
        <source>cm</source>
        <translation>cm</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Fälle</translation>
    </message>
    <message>
        <source>%1, in the baseline</source>
        <translation>%1, im Vergleichsstand</translation>
    </message>
    <message>
        <source>Now, as recommended</source>
        <translation>Jetzt, wie empfohlen</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>Empfohlen</translation>
    </message>
</context>
<context>
    <name>tiltyard::controls::NumberEdit</name>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>That is not a number, so the value stays as it was.</source>
        <translation>Das ist keine Zahl, daher bleibt der Wert, wie er war.</translation>
    </message>
    <message>
        <source>The maximum is %1.</source>
        <translation>Der Höchstwert ist %1.</translation>
    </message>
    <message>
        <source>It must be above %1.</source>
        <translation>Der Wert muss über %1 liegen.</translation>
    </message>
    <message>
        <source>The minimum is %1.</source>
        <translation>Der Mindestwert ist %1.</translation>
    </message>
</context>
<context>
    <name>tiltyard::controls::Plot</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>tiltyard::controls::TrackView</name>
    <message>
        <source>Snap to frames. Hold Ctrl while dragging for the opposite</source>
        <translation>An Frames einrasten. Strg beim Ziehen kehrt es um</translation>
    </message>
    <message>
        <source>Units, frame rate and zoom</source>
        <translation>Einheiten, Bildrate und Zoom</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Frame Rate</source>
        <translation>Bildrate</translation>
    </message>
    <message>
        <source>The Clip&apos;s Own (%1 fps)</source>
        <translation>Die des Clips (%1 fps)</translation>
    </message>
    <message>
        <source>%1 fps</source>
        <translation>%1 fps</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom to Fit</source>
        <translation>Einpassen</translation>
    </message>
</context>
<context>
    <name>tiltyard::document::DiskWatch</name>
    <message>
        <source>Load the changed file</source>
        <translation>Geänderte Datei laden</translation>
    </message>
</context>
<context>
    <name>tiltyard::document::Validator</name>
    <message>
        <source>Checking the project</source>
        <translation>Projekt wird geprüft</translation>
    </message>
</context>
<context>
    <name>tiltyard::flyers::FlightForecast</name>
    <message>
        <source>Predicting the flight</source>
        <translation>Flug wird vorausberechnet</translation>
    </message>
</context>
<context>
    <name>tiltyard::flyers::FlightPlots</name>
    <message>
        <source>Speed over time</source>
        <translation>Tempo über der Zeit</translation>
    </message>
    <message>
        <source>Height over time</source>
        <translation>Höhe über der Zeit</translation>
    </message>
    <message>
        <source>Braking over time</source>
        <translation>Bremsung über der Zeit</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>m/s</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>Braking</source>
        <translation>Bremsung</translation>
    </message>
    <message>
        <source>m/s²</source>
        <translation>m/s²</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Angeheftet</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Limit</translation>
    </message>
</context>
<context>
    <name>tiltyard::flyers::FlyerPanel</name>
    <message>
        <source>This scenario has no flyer. Add one to see where it will fly, and why.</source>
        <translation>Dieses Szenario hat keinen Flieger. Fügen Sie einen hinzu, um zu sehen, wohin er fliegt und warum.</translation>
    </message>
    <message>
        <source>Flyer</source>
        <translation>Flieger</translation>
    </message>
    <message>
        <source>Seconds to look ahead</source>
        <translation>Sekunden der Vorausschau</translation>
    </message>
    <message>
        <source>Flyer type and presets</source>
        <translation>Fliegertyp und Vorlagen</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Anheften</translation>
    </message>
    <message>
        <source>Both Rules</source>
        <translation>Beide Regeln</translation>
    </message>
    <message>
        <source>Thinks</source>
        <translation>Denken</translation>
    </message>
    <message>
        <source>Blast</source>
        <translation>Explosion</translation>
    </message>
    <message>
        <source>Reach Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Arrives at %1 s.</source>
        <translation>Kommt bei %1 s an.</translation>
    </message>
    <message>
        <source>Stuck at %1 s. %2</source>
        <translation>Steckt bei %1 s fest. %2</translation>
    </message>
    <message>
        <source>Circling at %1 s. %2</source>
        <translation>Kreist bei %1 s. %2</translation>
    </message>
    <message>
        <source>No arrival by %1 s.</source>
        <translation>Keine Ankunft bis %1 s.</translation>
    </message>
    <message>
        <source>%1 The pinned path arrives at %2 s.</source>
        <translation>%1 Die angeheftete Bahn kommt bei %2 s an.</translation>
    </message>
</context>
<context>
    <name>tiltyard::flyers::FlyerTuning</name>
    <message>
        <source>Predicted Path</source>
        <translation>Vorhergesagte Bahn</translation>
    </message>
    <message>
        <source>Where the selected flyer will fly, coloured by its speed.</source>
        <translation>Wohin der gewählte Flieger fliegen wird, gefärbt nach Tempo.</translation>
    </message>
    <message>
        <source>Flyer Thinks</source>
        <translation>Entscheidungen des Fliegers</translation>
    </message>
    <message>
        <source>The selected flyer&apos;s velocity, thrust, braking and probe, and how it passes what blocks it.</source>
        <translation>Geschwindigkeit, Schub, Bremsung und Sonde des gewählten Fliegers und wie er Hindernisse passiert.</translation>
    </message>
    <message>
        <source>Pin Predicted Path</source>
        <translation>Vorhergesagte Bahn anheften</translation>
    </message>
    <message>
        <source>Keeps the flyer&apos;s path visible, to compare with it after a change.</source>
        <translation>Lässt die Bahn des Fliegers sichtbar, zum Vergleich mit dem nächsten Versuch.</translation>
    </message>
    <message>
        <source>Show Both Flight Rules</source>
        <translation>Beide Flugregeln zeigen</translation>
    </message>
    <message>
        <source>Set Off Blast</source>
        <translation>Explosion auslösen</translation>
    </message>
    <message>
        <source>Click in the viewport to knock flyers off course. The project is not changed.</source>
        <translation>Klicken Sie in die Ansicht, um Flieger vom Kurs abzubringen. Das Projekt bleibt unverändert.</translation>
    </message>
    <message>
        <source>Map Flyer&apos;s Reach</source>
        <translation>Erreichbarkeit kartieren</translation>
    </message>
    <message>
        <source>Flies the selected flyer to its goal from a grid of starts, to show which arrive.</source>
        <translation>Fliegt den gewählten Flieger von einem Raster von Starts zu seinem Ziel und zeigt, welche ankommen.</translation>
    </message>
    <message>
        <source>Play From a Reach Map Point</source>
        <translation>Start der Erreichbarkeitskarte ansehen</translation>
    </message>
    <message>
        <source>Click a start in the viewport to watch the flight from there.</source>
        <translation>Klicken Sie in der Ansicht auf einen Start, um den Flug von dort zu sehen.</translation>
    </message>
    <message>
        <source>Back to the Scenario</source>
        <translation>Zurück zum Szenario</translation>
    </message>
    <message>
        <source>Leaves the reach map&apos;s flight and shows the scenario again.</source>
        <translation>Beendet das Ansehen eines Starts der Erreichbarkeitskarte.</translation>
    </message>
    <message>
        <source>Close Reach Map</source>
        <translation>Erreichbarkeitskarte schließen</translation>
    </message>
    <message>
        <source>Hides the reach map and shows the plots again.</source>
        <translation>Blendet die Karte aus und zeigt wieder die Diagramme.</translation>
    </message>
    <message>
        <source>Edit Flyer&apos;s Type</source>
        <translation>Typ des Fliegers bearbeiten</translation>
    </message>
    <message>
        <source>Shows the size and handling of the selected flyer in the inspector.</source>
        <translation>Zeigt Größe und Flugverhalten des gewählten Fliegers im Inspektor.</translation>
    </message>
    <message>
        <source>Add flyer type</source>
        <translation>Fliegertyp hinzufügen</translation>
    </message>
    <message>
        <source>Apply Flyer Preset: %1</source>
        <translation>Fliegervorlage anwenden: %1</translation>
    </message>
    <message>
        <source>Apply flyer preset</source>
        <translation>Fliegervorlage anwenden</translation>
    </message>
    <message>
        <source>Flyer Type: %1</source>
        <translation>Fliegertyp: %1</translation>
    </message>
    <message>
        <source>Flyers</source>
        <translation>Flieger</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>angeheftet</translation>
    </message>
    <message>
        <source>Path of %1: dark at rest, light at %2 m/s</source>
        <translation>Bahn von %1: dunkel in Ruhe, hell bei %2 m/s</translation>
    </message>
    <message>
        <source>Stops in %1 m from its speed limit.</source>
        <translation>Stoppt aus dem Tempolimit in %1 m.</translation>
    </message>
    <message>
        <source>It never stops.</source>
        <translation>Er stoppt nie.</translation>
    </message>
    <message>
        <source>Turning radius %1 m at its speed limit.</source>
        <translation>Wenderadius %1 m am Tempolimit.</translation>
    </message>
    <message>
        <source>It never turns.</source>
        <translation>Er wendet nie.</translation>
    </message>
    <message>
        <source>Flyable Space</source>
        <translation>Flugraum</translation>
    </message>
    <message>
        <source>Where the selected flyer fits and can get to, sliced at its own height.</source>
        <translation>Wo der ausgewählte Flieger hinpasst und hinkommt, als Schnitt auf seiner Höhe.</translation>
    </message>
    <message>
        <source>Also draws the path under the look-ahead rule or, if that is in use, the classic one.</source>
        <translation>Zeichnet auch den Weg unter der vorausschauenden Regel oder, wenn diese gilt, unter der klassischen.</translation>
    </message>
</context>
<context>
    <name>tiltyard::flyers::ReachMapController</name>
    <message>
        <source>Fix the errors in Problems first.</source>
        <translation>Beheben Sie zuerst die Fehler unter Probleme.</translation>
    </message>
    <message>
        <source>Mapping the reach of %1</source>
        <translation>Erreichbarkeit für %1 wird kartiert</translation>
    </message>
</context>
<context>
    <name>tiltyard::flyers::ReachView</name>
    <message>
        <source>Reach map</source>
        <translation>Erreichbarkeitskarte</translation>
    </message>
    <message>
        <source>The project has changed. Map it again.</source>
        <translation>Das Projekt hat sich geändert. Kartieren Sie erneut.</translation>
    </message>
    <message>
        <source>Click a start to watch it.</source>
        <translation>Klicken Sie auf einen Start, um ihn anzusehen.</translation>
    </message>
    <message>
        <source>Arrive: %1</source>
        <translation>Kommen an: %1</translation>
    </message>
    <message>
        <source>The slowest takes %1 s</source>
        <translation>Der langsamste braucht %1 s</translation>
    </message>
    <message>
        <source>Get stuck: %1</source>
        <translation>Bleiben stecken: %1</translation>
    </message>
    <message>
        <source>Circle the goal: %1</source>
        <translation>Umkreisen das Ziel: %1</translation>
    </message>
    <message>
        <source>Take over %1 s: %2</source>
        <translation>Brauchen über %1 s: %2</translation>
    </message>
    <message>
        <source>Have no room: %1</source>
        <translation>Haben keinen Platz: %1</translation>
    </message>
</context>
<context>
    <name>tiltyard::inspector::FieldRow</name>
    <message>
        <source>Reset %1</source>
        <translation>%1 zurücksetzen</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 setzen</translation>
    </message>
</context>
<context>
    <name>tiltyard::inspector::Inspector</name>
    <message>
        <source>Select something in the viewport or the outliner to see and change its values.</source>
        <translation>Wählen Sie etwas in der Ansicht oder der Gliederung, um seine Werte zu sehen und zu ändern.</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Project Settings</source>
        <translation>Projekteinstellungen</translation>
    </message>
    <message>
        <source>Select what this is part of</source>
        <translation>Auswählen, wozu dies gehört</translation>
    </message>
    <message numerus="yes">
        <source>%n selected</source>
        <translation>
            <numerusform>%n ausgewählt</numerusform>
            <numerusform>%n ausgewählt</numerusform>
        </translation>
    </message>
    <message>
        <source>The fields that they share</source>
        <translation>Ihre gemeinsamen Felder</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>For the whole project</source>
        <translation>Für das ganze Projekt</translation>
    </message>
</context>
<context>
    <name>tiltyard::level::ArrangeCommands</name>
    <message>
        <source>Drop to Floor</source>
        <translation>Auf den Boden setzen</translation>
    </message>
    <message>
        <source>Rests each selected thing on what is under it.</source>
        <translation>Setzt jedes ausgewählte Objekt auf das, was darunter ist.</translation>
    </message>
    <message>
        <source>Rotates the selection, or the kit piece being placed, and keeps it on the grid.</source>
        <translation>Dreht die Auswahl oder das Bauteil, das gerade platziert wird, und hält es auf dem Raster.</translation>
    </message>
    <message>
        <source>Rotate 90° Anticlockwise</source>
        <translation>90° gegen den Uhrzeigersinn drehen</translation>
    </message>
    <message>
        <source>Rotate 90° Clockwise</source>
        <translation>90° im Uhrzeigersinn drehen</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Shows the distance between two points of the level.</source>
        <translation>Zeigt den Abstand zwischen zwei Punkten des Levels.</translation>
    </message>
    <message>
        <source>Align %1 Minimum</source>
        <translation>An %1-Minimum ausrichten</translation>
    </message>
    <message>
        <source>Align %1 Centre</source>
        <translation>An %1-Mitte ausrichten</translation>
    </message>
    <message>
        <source>Align %1 Maximum</source>
        <translation>An %1-Maximum ausrichten</translation>
    </message>
    <message>
        <source>Lines the selected things up along one axis.</source>
        <translation>Richtet die ausgewählten Objekte entlang einer Achse aus.</translation>
    </message>
    <message>
        <source>Distribute Along %1</source>
        <translation>Entlang %1 verteilen</translation>
    </message>
    <message>
        <source>Makes the gaps between three or more selected things equal.</source>
        <translation>Gleicht die Lücken zwischen drei oder mehr ausgewählten Objekten an.</translation>
    </message>
    <message>
        <source>Drop to floor</source>
        <translation>Auf den Boden setzen</translation>
    </message>
    <message numerus="yes">
        <source>There is no floor under %n of the selected things.</source>
        <translation>
            <numerusform>Unter %n der ausgewählten Objekte ist kein Boden.</numerusform>
            <numerusform>Unter %n der ausgewählten Objekte ist kein Boden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
</context>
<context>
    <name>tiltyard::level::BuildCommands</name>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Draw a Box</source>
        <translation>Quader zeichnen</translation>
    </message>
    <message>
        <source>Drag out the base of a solid or a volume, and pull it up.</source>
        <translation>Ziehen Sie die Grundfläche eines Festkörpers oder Volumens auf und dann in die Höhe.</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Quader</translation>
    </message>
    <message>
        <source>Draw a Sphere</source>
        <translation>Kugel zeichnen</translation>
    </message>
    <message>
        <source>Drag out the radius of a solid or a volume.</source>
        <translation>Ziehen Sie den Radius eines Festkörpers oder Volumens auf.</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>Draw a Cylinder</source>
        <translation>Zylinder zeichnen</translation>
    </message>
    <message>
        <source>Drag out a round base, and pull it up.</source>
        <translation>Ziehen Sie eine runde Grundfläche auf und dann in die Höhe.</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Zylinder</translation>
    </message>
    <message>
        <source>Draw a Footprint</source>
        <translation>Grundriss zeichnen</translation>
    </message>
    <message>
        <source>Click the corners of any outline, concave too, and pull it up.</source>
        <translation>Klicken Sie die Ecken eines beliebigen, auch konkaven Umrisses an und ziehen Sie ihn hoch.</translation>
    </message>
    <message>
        <source>Footprint</source>
        <translation>Grundriss</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Festkörper</translation>
    </message>
    <message>
        <source>A box that bodies and blades collide with.</source>
        <translation>Ein Quader, mit dem Körper und Klingen kollidieren.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>A wide solid whose top is at height 0.</source>
        <translation>Ein weiter Festkörper, dessen Oberseite auf Höhe 0 liegt.</translation>
    </message>
    <message>
        <source>Mover</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>A keyframed path that moves the selected solids and volumes, or a new platform.</source>
        <translation>Eine Keyframe-Bahn, die die gewählten Festkörper und Volumen oder eine neue Plattform trägt.</translation>
    </message>
    <message>
        <source>Mover Key</source>
        <translation>Mover-Keyframe</translation>
    </message>
    <message>
        <source>One more place on the path of the selected mover.</source>
        <translation>Ein weiterer Punkt auf der Bahn des gewählten Movers.</translation>
    </message>
    <message>
        <source>Fluid Surface</source>
        <translation>Fluidfläche</translation>
    </message>
    <message>
        <source>A flat, rippling patch that wets the feet but is no volume.</source>
        <translation>Eine flache, wellige Fläche, die die Füße nass macht, aber kein Volumen ist.</translation>
    </message>
    <message>
        <source>Player Start</source>
        <translation>Spielerstart</translation>
    </message>
    <message>
        <source>The fighter that you control in a playtest.</source>
        <translation>Der Kämpfer, den Sie im Spieltest steuern.</translation>
    </message>
    <message>
        <source>Fighter</source>
        <translation>Kämpfer</translation>
    </message>
    <message>
        <source>Follows a script, or fights as a bot.</source>
        <translation>Folgt einem Skript oder kämpft als Bot.</translation>
    </message>
    <message>
        <source>Dummy</source>
        <translation>Puppe</translation>
    </message>
    <message>
        <source>A target that takes hits and never moves.</source>
        <translation>Ein Ziel, das Treffer nimmt und sich nie bewegt.</translation>
    </message>
    <message>
        <source>Flyer</source>
        <translation>Flieger</translation>
    </message>
    <message>
        <source>Flies to a goal, which you can drag.</source>
        <translation>Fliegt zu einem Ziel, das Sie ziehen können.</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>Requisite</translation>
    </message>
    <message>
        <source>A ball that falls, bounces and splashes.</source>
        <translation>Ein Ball, der fällt, springt und spritzt.</translation>
    </message>
    <message>
        <source>Pickup</source>
        <translation>Pickup</translation>
    </message>
    <message>
        <source>A loose item, which some volumes clear.</source>
        <translation>Ein loser Gegenstand, den manche Volumen räumen.</translation>
    </message>
    <message>
        <source>Emitter</source>
        <translation>Emitter</translation>
    </message>
    <message>
        <source>A loose effect, which a current can carry.</source>
        <translation>Ein loser Effekt, den eine Strömung tragen kann.</translation>
    </message>
    <message>
        <source>Projectile</source>
        <translation>Geschoss</translation>
    </message>
    <message>
        <source>One shot that flies straight.</source>
        <translation>Ein Schuss, der geradeaus fliegt.</translation>
    </message>
    <message>
        <source>Launcher</source>
        <translation>Werfer</translation>
    </message>
    <message>
        <source>Fires a projectile at intervals.</source>
        <translation>Feuert in Abständen ein Geschoss.</translation>
    </message>
    <message>
        <source>Turn Solid into Volume, or Back</source>
        <translation>Festkörper in Volumen wandeln oder zurück</translation>
    </message>
    <message>
        <source>Keeps the shape and the place. This makes a volume of an imported mesh.</source>
        <translation>Behält Form und Ort. So wird aus einem importierten Netz ein Volumen.</translation>
    </message>
    <message>
        <source>Turn into volume</source>
        <translation>In Volumen wandeln</translation>
    </message>
    <message>
        <source>Turn into solid</source>
        <translation>In Festkörper wandeln</translation>
    </message>
    <message>
        <source>Use UT2004&apos;s Figures</source>
        <translation>Werte von UT2004 verwenden</translation>
    </message>
    <message>
        <source>Sets gravity, friction, speeds and the fighters&apos; size for the whole project.</source>
        <translation>Setzt Schwerkraft, Reibung, Geschwindigkeiten und die Größe der Kämpfer für das ganze Projekt.</translation>
    </message>
    <message>
        <source>Use UT2004&apos;s figures</source>
        <translation>Werte von UT2004 verwenden</translation>
    </message>
    <message>
        <source>Gravity, friction, speeds and the fighters&apos; size are now UT2004&apos;s.</source>
        <translation>Schwerkraft, Reibung, Geschwindigkeiten und die Größe der Kämpfer sind jetzt die von UT2004.</translation>
    </message>
</context>
<context>
    <name>tiltyard::level::FootprintForm</name>
    <message>
        <source>Footprint</source>
        <translation>Grundriss</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Change footprint</source>
        <translation>Grundriss ändern</translation>
    </message>
    <message>
        <source>Corner %1</source>
        <translation>Ecke %1</translation>
    </message>
    <message>
        <source>From the position. A value that makes the outline cross itself is not taken.</source>
        <translation>Von der Position aus. Ein Wert, mit dem sich der Umriss selbst kreuzt, wird nicht übernommen.</translation>
    </message>
</context>
<context>
    <name>tiltyard::level::KitPanel</name>
    <message>
        <source>Add Pieces…</source>
        <translation>Teile hinzufügen…</translation>
    </message>
    <message>
        <source>Add the model files of a kit, such as walls and floors, and drag them into the level.</source>
        <translation>Fügen Sie die Modelldateien eines Baukastens hinzu, etwa Wände und Böden, und ziehen Sie sie ins Level.</translation>
    </message>
    <message>
        <source>Find a piece</source>
        <translation>Teil suchen</translation>
    </message>
    <message>
        <source>Pieces of the kit</source>
        <translation>Teile des Baukastens</translation>
    </message>
</context>
<context>
    <name>tiltyard::level::PlanView</name>
    <message>
        <source>Plan of the slice, by winning volume</source>
        <translation>Plan des Schnitts, nach gewinnendem Volumen</translation>
    </message>
    <message>
        <source>Click to select. The wheel zooms, the right button pans, and a double click shows everything.</source>
        <translation>Ein Klick wählt aus. Das Rad zoomt, die rechte Taste verschiebt, und ein Doppelklick zeigt alles.</translation>
    </message>
    <message>
        <source>No wall or volume reaches this height.</source>
        <translation>Keine Wand und kein Volumen reicht bis zu dieser Höhe.</translation>
    </message>
    <message>
        <source>Drawing the plan</source>
        <translation>Plan wird gezeichnet</translation>
    </message>
    <message>
        <source>Drawing the plan…</source>
        <translation>Plan wird gezeichnet…</translation>
    </message>
    <message>
        <source>Cancelled. The plan is drawn again after the next edit.</source>
        <translation>Abgebrochen. Der Plan wird nach der nächsten Änderung neu gezeichnet.</translation>
    </message>
</context>
<context>
    <name>tiltyard::level::PriorityAnalysis</name>
    <message>
        <source>Winner: %1</source>
        <translation>Gewinner: %1</translation>
    </message>
    <message>
        <source>Winner: the default volume</source>
        <translation>Gewinner: das Standardvolumen</translation>
    </message>
    <message>
        <source>%1. %2, priority %3</source>
        <translation>%1. %2, Priorität %3</translation>
    </message>
    <message>
        <source>%1. %2, name only</source>
        <translation>%1. %2, nur Name</translation>
    </message>
    <message>
        <source>Location: %1</source>
        <translation>Ort: %1</translation>
    </message>
    <message>
        <source>Priority bug: under the classic rule, steps here are wet.</source>
        <translation>Prioritätsfehler: Nach der klassischen Regel sind Schritte hier nass.</translation>
    </message>
    <message>
        <source>Slicing the volumes</source>
        <translation>Volumen werden geschnitten</translation>
    </message>
    <message>
        <source>Slicing the solids</source>
        <translation>Festkörper werden geschnitten</translation>
    </message>
    <message>
        <source>Finding priority bugs</source>
        <translation>Prioritätsfehler werden gesucht</translation>
    </message>
</context>
<context>
    <name>tiltyard::level::PriorityPanel</name>
    <message>
        <source>Add water, and then a dry volume inside it, to see here which of them wins where.</source>
        <translation>Fügen Sie Wasser und darin ein trockenes Volumen hinzu, um hier zu sehen, welches wo gewinnt.</translation>
    </message>
    <message>
        <source>Splash rule</source>
        <translation>Spritzregel</translation>
    </message>
    <message>
        <source>Only the winner at the feet wets a step or splashes.</source>
        <translation>Nur der Gewinner an den Füßen macht einen Schritt nass oder spritzt.</translation>
    </message>
    <message>
        <source>The priority bug: every volume that a body touches wets and hurts it.</source>
        <translation>Der Prioritätsfehler: Jedes Volumen, das ein Körper berührt, macht ihn nass und schadet ihm.</translation>
    </message>
    <message>
        <source>Not recommended: it silences wading, and a dry room can still be wet.</source>
        <translation>Nicht empfohlen: Waten wird stumm, und ein trockener Raum kann weiter nass sein.</translation>
    </message>
    <message>
        <source>Change splash rule</source>
        <translation>Spritzregel ändern</translation>
    </message>
    <message>
        <source>Height of the slice</source>
        <translation>Höhe des Schnitts</translation>
    </message>
    <message>
        <source>Slice at</source>
        <translation>Schnitt bei</translation>
    </message>
</context>
<context>
    <name>tiltyard::level::PriorityStack</name>
    <message>
        <source>Priority stack</source>
        <translation>Prioritätsstapel</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Gewinnt</translation>
    </message>
    <message>
        <source>Overlaps</source>
        <translation>Überlappt</translation>
    </message>
    <message>
        <source>The strongest is at the top. Drag a row to re-rank it.</source>
        <translation>Das stärkste steht oben. Ziehen Sie eine Zeile, um sie neu einzuordnen.</translation>
    </message>
    <message>
        <source>The share of its own space in which the volume is the winner.</source>
        <translation>Der Anteil des eigenen Raums, in dem das Volumen gewinnt.</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>beats %1</source>
        <translation>schlägt %1</translation>
    </message>
    <message>
        <source>loses to %1</source>
        <translation>verliert gegen %1</translation>
    </message>
    <message>
        <source>beats %1; loses to %2</source>
        <translation>schlägt %1; verliert gegen %2</translation>
    </message>
    <message>
        <source>Re-rank volume</source>
        <translation>Volumen neu einordnen</translation>
    </message>
</context>
<context>
    <name>tiltyard::playtest::CameraForm</name>
    <message>
        <source>Look over the left shoulder</source>
        <translation>Über die linke Schulter blicken</translation>
    </message>
    <message>
        <source>See through the fighter while it hides an opponent</source>
        <translation>Durch den Kämpfer sehen, wenn er einen Gegner verdeckt</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Times the character&apos;s height. The wheel changes it in play.</source>
        <translation>Als Vielfaches der Figurenhöhe. Das Mausrad ändert ihn im Spiel.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Times the character&apos;s height.</source>
        <translation>Als Vielfaches der Figurenhöhe.</translation>
    </message>
    <message>
        <source>Shoulder offset</source>
        <translation>Schulterversatz</translation>
    </message>
    <message>
        <source>At 1, an opponent in reach shows beside the fighter. 0 is straight behind.</source>
        <translation>Bei 1 ist ein Gegner in Reichweite neben dem Kämpfer zu sehen. 0 ist genau dahinter.</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>Sichtfeld</translation>
    </message>
    <message>
        <source>From the top of the view to the bottom.</source>
        <translation>Vom oberen bis zum unteren Rand der Ansicht.</translation>
    </message>
</context>
<context>
    <name>tiltyard::playtest::ChangesPanel</name>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Actor</source>
        <translation>Akteur</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Play, change a value, then replay: the same inputs run again, and what the edit changed is listed here.</source>
        <translation>Spielen Sie, ändern Sie einen Wert und wiederholen Sie: Dieselben Eingaben laufen erneut, und hier steht, was sich geändert hat.</translation>
    </message>
    <message>
        <source>Replaying against edits</source>
        <translation>Wiederholung mit Änderungen läuft</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>The replay matches the baseline.</source>
        <translation>Die Wiederholung verläuft wie der Vergleichsstand.</translation>
    </message>
    <message>
        <source>Changes from the baseline: %1. The first %2 are listed.</source>
        <translation>Änderungen zum Vergleichsstand: %1. Die ersten %2 sind aufgeführt.</translation>
    </message>
    <message>
        <source>Changes from the baseline: %1. Click one to see it.</source>
        <translation>Änderungen zum Vergleichsstand: %1. Klicken Sie auf eine, um sie zu sehen.</translation>
    </message>
</context>
<context>
    <name>tiltyard::playtest::KeysDialog</name>
    <message>
        <source>Invert up and down</source>
        <translation>Oben und unten umkehren</translation>
    </message>
    <message>
        <source>Mouse speed</source>
        <translation>Mausgeschwindigkeit</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>Taste drücken…</translation>
    </message>
    <message>
        <source>Controls and Camera</source>
        <translation>Steuerung und Kamera</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Click a binding, then press its new key or button. They act only while you control a fighter. Esc and the gamepad&apos;s Start always stop playing.</source>
        <translation>Klicken Sie auf eine Belegung, und drücken Sie die neue Taste. Sie wirken nur, solange Sie einen Kämpfer steuern. Esc und Start auf dem Gamepad beenden das Spiel immer.</translation>
    </message>
    <message>
        <source>Key or mouse</source>
        <translation>Taste oder Maus</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Gamepad</translation>
    </message>
    <message>
        <source>%1 on the gamepad</source>
        <translation>%1 auf dem Gamepad</translation>
    </message>
    <message>
        <source>Stick look speed</source>
        <translation>Blicktempo des Sticks</translation>
    </message>
    <message>
        <source>Stick dead zone</source>
        <translation>Totzone der Sticks</translation>
    </message>
    <message>
        <source>Trigger dead zone</source>
        <translation>Totzone der Trigger</translation>
    </message>
    <message>
        <source>Move with the right stick</source>
        <translation>Mit dem rechten Stick bewegen</translation>
    </message>
    <message>
        <source>List the keys when play starts</source>
        <translation>Tasten bei Spielbeginn auflisten</translation>
    </message>
    <message>
        <source>No gamepad is connected.</source>
        <translation>Kein Gamepad ist angeschlossen.</translation>
    </message>
    <message>
        <source>%1: left stick %2%, right stick %3%</source>
        <translation>%1: linker Stick %2 %, rechter Stick %3 %</translation>
    </message>
    <message>
        <source>Press a button…</source>
        <translation>Taste drücken…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
</context>
<context>
    <name>tiltyard::playtest::PlayTool</name>
    <message>
        <source>Move the mouse to look, and turn the wheel to zoom. Esc pauses and gives the mouse back.</source>
        <translation>Die Maus lenkt den Blick, das Rad zoomt. Esc hält an und gibt die Maus frei.</translation>
    </message>
    <message>
        <source>There is no enemy in view to lock on to.</source>
        <translation>Kein Gegner ist im Blick, der erfasst werden könnte.</translation>
    </message>
</context>
<context>
    <name>tiltyard::playtest::RecordingSaver</name>
    <message>
        <source>Save Recording as Scenario</source>
        <translation>Aufnahme als Szenario speichern</translation>
    </message>
    <message>
        <source>Adds a scenario whose scripts replay what was played, and that expects the same outcomes.</source>
        <translation>Fügt ein Szenario hinzu, dessen Skripte das Gespielte wiederholen und das dieselben Ergebnisse erwartet.</translation>
    </message>
    <message>
        <source>Save Previous Recording as Scenario</source>
        <translation>Vorige Aufnahme als Szenario speichern</translation>
    </message>
    <message>
        <source>Keeps what you played before the last restart or change of scenario.</source>
        <translation>Behält, was Sie vor dem letzten Neustart oder Szenariowechsel gespielt haben.</translation>
    </message>
    <message>
        <source>Make the Recording an Opponent</source>
        <translation>Aufnahme zum Gegner machen</translation>
    </message>
    <message>
        <source>Writes what you played into that fighter&apos;s script, so that you can take another and fight it.</source>
        <translation>Schreibt das Gespielte in das Skript dieses Kämpfers, sodass Sie einen anderen nehmen und gegen ihn kämpfen können.</translation>
    </message>
    <message>
        <source>Your previous recording is not saved.</source>
        <translation>Ihre vorige Aufnahme ist nicht gespeichert.</translation>
    </message>
    <message>
        <source>Save as Scenario</source>
        <translation>Als Szenario speichern</translation>
    </message>
    <message>
        <source>Save recording as scenario</source>
        <translation>Aufnahme als Szenario speichern</translation>
    </message>
    <message>
        <source>Saved as &quot;%1&quot;. The project has been edited since play began, so it may run differently.</source>
        <translation>Als „%1“ gespeichert. Das Projekt wurde seit Spielbeginn geändert, daher kann es anders verlaufen.</translation>
    </message>
    <message>
        <source>Saved as &quot;%1&quot;.</source>
        <translation>Als „%1“ gespeichert.</translation>
    </message>
    <message>
        <source>Make the recording an opponent</source>
        <translation>Aufnahme zum Gegner machen</translation>
    </message>
    <message>
        <source>%1 now repeats what you played. Take control to fight it.</source>
        <translation>%1 wiederholt jetzt, was Sie gespielt haben. Übernehmen Sie die Steuerung, um gegen ihn zu kämpfen.</translation>
    </message>
</context>
<context>
    <name>tiltyard::playtest::TestsPanel</name>
    <message>
        <source>Test results</source>
        <translation>Testergebnisse</translation>
    </message>
    <message>
        <source>Select an event and choose Expect This, and its scenario becomes a test. Run them all after an edit to see what it broke.</source>
        <translation>Wählen Sie ein Ereignis und dann Dies erwarten, und sein Szenario wird zum Test. Führen Sie nach einer Änderung alle aus, um zu sehen, was sie zerstört hat.</translation>
    </message>
    <message>
        <source>The project has changed since these results.</source>
        <translation>Das Projekt hat sich seit diesen Ergebnissen geändert.</translation>
    </message>
    <message>
        <source>Running all scenarios</source>
        <translation>Alle Szenarien laufen</translation>
    </message>
    <message>
        <source>%1: it expects nothing</source>
        <translation>%1: erwartet nichts</translation>
    </message>
    <message>
        <source>%1: %2 of %3 met</source>
        <translation>%1: %2 von %3 erfüllt</translation>
    </message>
    <message>
        <source>No scenario expects anything yet. Select an event and choose Expect This.</source>
        <translation>Noch erwartet kein Szenario etwas. Wählen Sie ein Ereignis und dann Dies erwarten.</translation>
    </message>
    <message>
        <source>Expectations met: %1 of %1.</source>
        <translation>Erfüllte Erwartungen: %1 von %1.</translation>
    </message>
    <message>
        <source>Expectations failed: %1 of %2. Click one to open it at that moment.</source>
        <translation>Verfehlte Erwartungen: %1 von %2. Klicken Sie auf eine, um sie in diesem Moment zu öffnen.</translation>
    </message>
</context>
<context>
    <name>tiltyard::playtest::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Move script step</source>
        <translation>Skriptschritt verschieben</translation>
    </message>
    <message>
        <source>Change duration</source>
        <translation>Dauer ändern</translation>
    </message>
    <message>
        <source>Drag to scrub, and with Shift to loop a range. Double-click a lane to add a script step. Ctrl and the wheel zoom.</source>
        <translation>Ziehen spult, mit Umschalt wiederholt es einen Bereich. Doppelklick auf eine Bahn fügt einen Skriptschritt hinzu. Strg und Rad zoomen.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1 s: %2</source>
        <translation>%1 s: %2</translation>
    </message>
    <message>
        <source>The end of the scenario. Drag it to change the duration.</source>
        <translation>Das Ende des Szenarios. Ziehen ändert die Dauer.</translation>
    </message>
</context>
<context>
    <name>tiltyard::playtest::TimelinePanel</name>
    <message>
        <source>Add an opponent</source>
        <translation>Gegner hinzufügen</translation>
    </message>
    <message>
        <source>Zoom the timeline out</source>
        <translation>Zeitleiste verkleinern</translation>
    </message>
    <message>
        <source>Zoom the timeline in</source>
        <translation>Zeitleiste vergrößern</translation>
    </message>
    <message>
        <source>Nobody is in this scenario yet. Add a fighter to play, and someone to fight.</source>
        <translation>Noch ist niemand in diesem Szenario. Fügen Sie einen Kämpfer zum Spielen und einen Gegner hinzu.</translation>
    </message>
    <message>
        <source>Click an event on the timeline to read why it happened.</source>
        <translation>Klicken Sie in der Zeitleiste auf ein Ereignis, um zu lesen, warum es geschah.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
</context>
<context>
    <name>tiltyard::scene::Preview</name>
    <message>
        <source>Simulating</source>
        <translation>Simulation läuft</translation>
    </message>
    <message>
        <source>Fitting clips</source>
        <translation>Clips werden angepasst</translation>
    </message>
</context>
<context>
    <name>tiltyard::shell::ActionSearch</name>
    <message>
        <source>Type what you want to do</source>
        <translation>Tippen Sie, was Sie tun möchten</translation>
    </message>
    <message>
        <source>Search the commands</source>
        <translation>Befehle durchsuchen</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>No command has those words.</source>
        <translation>Kein Befehl enthält diese Wörter.</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1, in %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be used with the present selection.</source>
        <translation>„%1“ lässt sich mit der jetzigen Auswahl nicht verwenden.</translation>
    </message>
</context>
<context>
    <name>tiltyard::shell::CommandSet</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>Hin&amp;zufügen</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Playtest</source>
        <translation>&amp;Spieltest</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importieren</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>&amp;Overlays</source>
        <translation>&amp;Einblendungen</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Split Viewport</source>
        <translation>Ansicht teilen</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Bereiche</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>Anordnen</translation>
    </message>
</context>
<context>
    <name>tiltyard::shell::Cutaway</name>
    <message>
        <source>Cutaway</source>
        <translation>Schnittansicht</translation>
    </message>
    <message>
        <source>Takes off the roof: what is above a height is neither drawn nor picked.</source>
        <translation>Nimmt das Dach ab: Was über einer Höhe liegt, wird weder gezeichnet noch ausgewählt.</translation>
    </message>
    <message>
        <source>Raise the Cutaway</source>
        <translation>Schnitt anheben</translation>
    </message>
    <message>
        <source>Lower the Cutaway</source>
        <translation>Schnitt absenken</translation>
    </message>
    <message>
        <source>X-Ray</source>
        <translation>Röntgen</translation>
    </message>
    <message>
        <source>Draws solids see-through. The pointer reaches the floor behind a wall.</source>
        <translation>Zeichnet Festkörper durchscheinend. Der Zeiger erreicht den Boden hinter einer Wand.</translation>
    </message>
    <message>
        <source>Wireframe</source>
        <translation>Drahtgitter</translation>
    </message>
    <message>
        <source>Draws solids as outlines. The pointer reaches the floor behind a wall.</source>
        <translation>Zeichnet Festkörper als Umrisse. Der Zeiger erreicht den Boden hinter einer Wand.</translation>
    </message>
    <message>
        <source>Height of the cutaway</source>
        <translation>Höhe des Schnitts</translation>
    </message>
    <message>
        <source>What the cutaway follows</source>
        <translation>Wem der Schnitt folgt</translation>
    </message>
    <message>
        <source>Fixed height</source>
        <translation>Feste Höhe</translation>
    </message>
    <message>
        <source>Follow the selection</source>
        <translation>Der Auswahl folgen</translation>
    </message>
    <message>
        <source>Follow the player</source>
        <translation>Dem Spieler folgen</translation>
    </message>
    <message>
        <source>This level has a roof. Cut it away to see and work inside.</source>
        <translation>Dieses Level hat ein Dach. Schneiden Sie es weg, um innen zu sehen und zu arbeiten.</translation>
    </message>
</context>
<context>
    <name>tiltyard::shell::DockTabs</name>
    <message>
        <source>Close %1</source>
        <translation>%1 schließen</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Bereiche</translation>
    </message>
</context>
<context>
    <name>tiltyard::shell::EditorImpl</name>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Probleme (%1)</translation>
    </message>
</context>
<context>
    <name>tiltyard::shell::JobBar</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Loading models</source>
        <translation>Modelle werden geladen</translation>
    </message>
    <message>
        <source>Simulating</source>
        <translation>Simulation läuft</translation>
    </message>
</context>
<context>
    <name>tiltyard::shell::MainWindow</name>
    <message>
        <source>This is a sample: change anything.</source>
        <translation>Dies ist ein Beispiel: Ändern Sie, was Sie wollen.</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>Neues Projekt</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>Einführung</translation>
    </message>
    <message>
        <source>Start with a model of your own, or use the Add menu.</source>
        <translation>Beginnen Sie mit einem eigenen Modell, oder nutzen Sie das Menü Hinzufügen.</translation>
    </message>
    <message>
        <source>Import a Character…</source>
        <translation>Figur importieren…</translation>
    </message>
    <message>
        <source>Import a Weapon…</source>
        <translation>Waffe importieren…</translation>
    </message>
    <message>
        <source>Import a Level…</source>
        <translation>Level importieren…</translation>
    </message>
</context>
<context>
    <name>tiltyard::shell::Manual</name>
    <message>
        <source>Tiltyard Manual</source>
        <translation>Tiltyard-Handbuch</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Handbuch durchsuchen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>tiltyard::shell::Notices</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>tiltyard::shell::PanelDock</name>
    <message>
        <source>Float</source>
        <translation>Ablösen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Dock</source>
        <translation>Andocken</translation>
    </message>
</context>
<context>
    <name>tiltyard::shell::ProjectFiles</name>
    <message>
        <source>Unsaved work cannot be kept for recovery, so save often. %1</source>
        <translation>Ungespeicherte Arbeit lässt sich nicht zur Rettung sichern, speichern Sie also oft. %1</translation>
    </message>
    <message>
        <source>Open a Project</source>
        <translation>Projekt öffnen</translation>
    </message>
    <message>
        <source>Tiltyard projects (*.tiltyard);;Backups (*.bak);;All files (*)</source>
        <translation>Tiltyard-Projekte (*.tiltyard);;Sicherungen (*.bak);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The project was not saved. %1</source>
        <translation>Das Projekt wurde nicht gespeichert. %1</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>Save the Project</source>
        <translation>Projekt speichern</translation>
    </message>
    <message>
        <source>Tiltyard projects (*.tiltyard)</source>
        <translation>Tiltyard-Projekte (*.tiltyard)</translation>
    </message>
    <message>
        <source>Save the changes to &quot;%1&quot;?</source>
        <translation>Die Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>They are lost otherwise.</source>
        <translation>Sonst gehen sie verloren.</translation>
    </message>
    <message>
        <source>The editor ended with unsaved work on an untitled project (%1).</source>
        <translation>Der Editor endete mit ungespeicherter Arbeit an einem unbenannten Projekt (%1).</translation>
    </message>
    <message>
        <source>The editor ended with unsaved work on %1 (%2).</source>
        <translation>Der Editor endete mit ungespeicherter Arbeit an %1 (%2).</translation>
    </message>
    <message>
        <source>Recover It</source>
        <translation>Retten</translation>
    </message>
    <message>
        <source>Discard It</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Recover unsaved work</source>
        <translation>Ungespeicherte Arbeit retten</translation>
    </message>
    <message>
        <source>The version that it replaces is kept as %1.</source>
        <translation>Die ersetzte Version bleibt als %1 erhalten.</translation>
    </message>
    <message>
        <source>The file has been changed outside this editor. Save over those changes?</source>
        <translation>Die Datei wurde außerhalb dieses Editors geändert. Diese Änderungen überschreiben?</translation>
    </message>
    <message>
        <source>The file has comments, which saving drops. Save anyway?</source>
        <translation>Die Datei enthält Kommentare, die beim Speichern verloren gehen. Trotzdem speichern?</translation>
    </message>
    <message>
        <source>This project is also open in another Tiltyard window. Each is told when the other saves, but their edits are not merged.</source>
        <translation>Dieses Projekt ist auch in einem anderen Tiltyard-Fenster geöffnet. Jedes erfährt, wenn das andere speichert, aber die Änderungen werden nicht zusammengeführt.</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Suchen…</translation>
    </message>
    <message>
        <source>The file changed on disk and has been loaded. Undo goes back.</source>
        <translation>Die Datei hat sich auf dem Datenträger geändert und wurde geladen. Rückgängig geht zurück.</translation>
    </message>
    <message>
        <source>The file changed on disk while you have unsaved edits. If you load it, Undo brings yours back.</source>
        <translation>Die Datei hat sich auf dem Datenträger geändert, und Sie haben ungespeicherte Änderungen. Wenn Sie sie laden, holt Rückgängig Ihre zurück.</translation>
    </message>
    <message>
        <source>Load the File</source>
        <translation>Datei laden</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Meine behalten</translation>
    </message>
    <message>
        <source>The file on disk can no longer be read, so the editor keeps its own version. %1</source>
        <translation>Die Datei auf dem Datenträger lässt sich nicht mehr lesen, daher behält der Editor seine Version. %1</translation>
    </message>
    <message>
        <source>This saves the project too. What is not saved is lost.</source>
        <translation>Dabei wird auch das Projekt gespeichert. Was nicht gespeichert wird, geht verloren.</translation>
    </message>
    <message>
        <source>%1 has changed on disk since this work was done, and the work lacks those changes. Save it under another name to keep both.</source>
        <translation>%1 hat sich seit dieser Arbeit auf dem Datenträger geändert, und der Arbeit fehlen diese Änderungen. Speichern Sie sie unter anderem Namen, um beides zu behalten.</translation>
    </message>
    <message>
        <source>The file was read as %1. If names look wrong, choose another encoding.</source>
        <translation>Die Datei wurde als %1 gelesen. Wenn Namen falsch aussehen, wählen Sie eine andere Kodierung.</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>Reload the file and discard your unsaved edits?</source>
        <translation>Datei neu laden und Ihre ungespeicherten Änderungen verwerfen?</translation>
    </message>
    <message>
        <source>Undo brings yours back.</source>
        <translation>Rückgängig holt Ihre zurück.</translation>
    </message>
    <message>
        <source>Read the file as %1.</source>
        <translation>Die Datei wurde als %1 gelesen.</translation>
    </message>
    <message>
        <source>The file was not UTF-8. Save the names as they look now?</source>
        <translation>Die Datei war nicht UTF-8. Die Namen so speichern, wie sie jetzt aussehen?</translation>
    </message>
    <message>
        <source>If any look wrong, saving makes that permanent. Cancel, and choose the file&apos;s encoding in the notice above the viewport.</source>
        <translation>Sehen welche falsch aus, macht das Speichern dies dauerhaft. Brechen Sie ab, und wählen Sie die Kodierung im Hinweis über der Ansicht.</translation>
    </message>
</context>
<context>
    <name>tiltyard::shell::StatusLine</name>
    <message>
        <source>Show the problems</source>
        <translation>Probleme zeigen</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n Fehler</numerusform>
            <numerusform>%n Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n Warnung</numerusform>
            <numerusform>%n Warnungen</numerusform>
        </translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Keine Probleme</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Prüfung läuft…</translation>
    </message>
    <message>
        <source>still checking…</source>
        <translation>Prüfung läuft noch…</translation>
    </message>
    <message>
        <source>Checks cancelled</source>
        <translation>Prüfungen abgebrochen</translation>
    </message>
    <message>
        <source>checks cancelled</source>
        <translation>Prüfungen abgebrochen</translation>
    </message>
</context>
<context>
    <name>tiltyard::shell::ViewGrid</name>
    <message>
        <source>3D view %1</source>
        <translation>3D-Ansicht %1</translation>
    </message>
</context>
<context>
    <name>tiltyard::shell::WindowLayout</name>
    <message>
        <source>Workspaces</source>
        <translation>Arbeitsbereiche</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Outliner</source>
        <translation>Gliederung</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
</context>
<context>
    <name>tiltyard::transfer::ExportDialog</name>
    <message>
        <source>&amp;Keep as a target of the project</source>
        <translation>Als &amp;Ziel im Projekt behalten</translation>
    </message>
    <message>
        <source>Export on every &amp;save</source>
        <translation>Bei jedem &amp;Speichern exportieren</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>&amp;Ordner</translation>
    </message>
    <message>
        <source>A relative path starts at the project&apos;s folder.</source>
        <translation>Ein relativer Pfad beginnt im Ordner des Projekts.</translation>
    </message>
    <message>
        <source>Choose one: the project is not saved yet</source>
        <translation>Bitte wählen: Das Projekt ist noch nicht gespeichert</translation>
    </message>
    <message>
        <source>C&amp;hoose…</source>
        <translation>&amp;Wählen…</translation>
    </message>
    <message>
        <source>Godot version</source>
        <translation>Godot-Version</translation>
    </message>
    <message>
        <source>Godot %1</source>
        <translation>Godot %1</translation>
    </message>
    <message>
        <source>Export Targets, in the File menu, runs every kept target at once.</source>
        <translation>„Ziele exportieren“ im Menü Datei führt alle behaltenen Ziele auf einmal aus.</translation>
    </message>
    <message>
        <source>Change Godot version</source>
        <translation>Godot-Version ändern</translation>
    </message>
    <message>
        <source>Kept as a target of the project</source>
        <translation>Als Ziel im Projekt behalten</translation>
    </message>
    <message>
        <source>Change export target</source>
        <translation>Exportziel ändern</translation>
    </message>
    <message>
        <source>Add export target</source>
        <translation>Exportziel hinzufügen</translation>
    </message>
    <message>
        <source>Remove export target</source>
        <translation>Exportziel entfernen</translation>
    </message>
    <message>
        <source>Export to</source>
        <translation>Exportieren nach</translation>
    </message>
</context>
<context>
    <name>tiltyard::transfer::ExportPreview</name>
    <message>
        <source>&amp;Copy Text</source>
        <translation>Text &amp;kopieren</translation>
    </message>
    <message>
        <source>Notes and errors</source>
        <translation>Hinweise und Fehler</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Text of the file</source>
        <translation>Text der Datei</translation>
    </message>
    <message>
        <source>Preparing the files…</source>
        <translation>Dateien werden vorbereitet…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The project has nothing yet that this format holds.</source>
        <translation>Das Projekt hat noch nichts, was dieses Format enthält.</translation>
    </message>
    <message>
        <source>The errors below stop this export. Double-click one to go to it.</source>
        <translation>Die Fehler unten stoppen diesen Export. Doppelklick führt zum Fehler.</translation>
    </message>
    <message>
        <source>Only the start of the file is shown.</source>
        <translation>Die Datei geht weiter.</translation>
    </message>
    <message>
        <source>A binary file of %1.</source>
        <translation>Eine Binärdatei von %1.</translation>
    </message>
    <message>
        <source>Puts this file&apos;s text on the clipboard, as for pasting volumes into Unreal 5.</source>
        <translation>Legt den Text dieser Datei in die Zwischenablage, etwa zum Einfügen von Volumen in Unreal 5.</translation>
    </message>
    <message>
        <source>Your programmer still writes</source>
        <translation>Das bleibt zu programmieren</translation>
    </message>
    <message>
        <source>Left out or changed</source>
        <translation>Ausgelassen oder geändert</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
</context>
<context>
    <name>tiltyard::transfer::MergeDialog</name>
    <message>
        <source>The project has all of this already.</source>
        <translation>Das Projekt enthält all dies bereits.</translation>
    </message>
    <message numerus="yes">
        <source>%n change(s), as one step that you can undo.</source>
        <translation>
            <numerusform>%n Änderung, als ein Schritt, den Sie rückgängig machen können.</numerusform>
            <numerusform>%n Änderungen, als ein Schritt, den Sie rückgängig machen können.</numerusform>
        </translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importieren</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>After the import</source>
        <translation>Nach dem Import</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>Und %n weitere.</numerusform>
            <numerusform>Und %n weitere.</numerusform>
        </translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>The text is not UTF-8. Its &amp;encoding:</source>
        <translation>Der Text ist nicht UTF-8. Seine &amp;Kodierung:</translation>
    </message>
    <message>
        <source>Nothing can be imported as it is read now.</source>
        <translation>So wie es jetzt gelesen wird, kann nichts importiert werden.</translation>
    </message>
    <message>
        <source>There is nothing to import: no volume and no row was found.</source>
        <translation>Es gibt nichts zu importieren: Weder ein Volumen noch eine Zeile wurde gefunden.</translation>
    </message>
    <message>
        <source>&amp;Build the level from the brushes, with its player starts</source>
        <translation>Das &amp;Level aus den Brushes bauen, mit seinen Spielerstarts</translation>
    </message>
    <message>
        <source>What comes of the map</source>
        <translation>Was von der Map ankommt</translation>
    </message>
</context>
<context>
    <name>tiltyard::viewport::Viewport</name>
    <message>
        <source>3D view</source>
        <translation>3D-Ansicht</translation>
    </message>
    <message>
        <source>The 3D view needs OpenGL 3.3, and this computer offers no OpenGL.</source>
        <translation>Die 3D-Ansicht braucht OpenGL 3.3, und dieser Computer bietet kein OpenGL.</translation>
    </message>
    <message>
        <source>The 3D view needs OpenGL 3.3, and this computer offers only %1.</source>
        <translation>Die 3D-Ansicht braucht OpenGL 3.3, und dieser Computer bietet nur %1.</translation>
    </message>
    <message>
        <source>Update the graphics driver, or install Mesa&apos;s software renderer (libgl1-mesa-dri on Debian). The rest of the editor works without it.</source>
        <translation>Aktualisieren Sie den Grafiktreiber oder installieren Sie den Software-Renderer von Mesa (libgl1-mesa-dri unter Debian). Der übrige Editor funktioniert auch ohne.</translation>
    </message>
</context>
<context>
    <name>tiltyard::weapons::BodyDiagram</name>
    <message>
        <source>Body diagram</source>
        <translation>Körperschema</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>tiltyard::weapons::BonesPanel</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>X (m)</source>
        <translation>X (m)</translation>
    </message>
    <message>
        <source>Y (m)</source>
        <translation>Y (m)</translation>
    </message>
    <message>
        <source>Z (m)</source>
        <translation>Z (m)</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>Knochen</translation>
    </message>
    <message>
        <source>Traces</source>
        <translation>Spuren</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>How many bones to suggest. Auto takes as many as the shape needs.</source>
        <translation>Wie viele Knochen vorgeschlagen werden. Auto nimmt so viele, wie die Form braucht.</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Oberfläche</translation>
    </message>
    <message>
        <source>Vertex</source>
        <translation>Ecke</translation>
    </message>
    <message>
        <source>Sharp edge</source>
        <translation>Scharfe Kante</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Where a bone goes when it is placed or dragged.</source>
        <translation>Wohin ein Knochen beim Setzen oder Ziehen kommt.</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Snap to</source>
        <translation>Einrasten an</translation>
    </message>
    <message>
        <source>A bone needs a name that no other bone of the weapon has.</source>
        <translation>Ein Knochen braucht einen Namen, den kein anderer Knochen der Waffe hat.</translation>
    </message>
    <message>
        <source>Move bone</source>
        <translation>Knochen verschieben</translation>
    </message>
    <message>
        <source>“%1” is not a position in metres.</source>
        <translation>„%1“ ist keine Lage in Metern.</translation>
    </message>
    <message>
        <source>Import a weapon&apos;s model, or start from a built-in one, and then place its bones here.</source>
        <translation>Importieren Sie das Modell einer Waffe oder beginnen Sie mit einer eingebauten, und setzen Sie dann hier ihre Knochen.</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>No such bone</source>
        <translation>Kein solcher Knochen</translation>
    </message>
    <message>
        <source>Damage ×</source>
        <translation>Schaden ×</translation>
    </message>
    <message>
        <source>Multiplies the damage of a hit by this trace, for a sweet spot or a weak haft. Double-click a trace to change it.</source>
        <translation>Multipliziert den Schaden eines Treffers mit dieser Spur, für eine starke Spitze oder einen schwachen Schaft. Doppelklick auf eine Spur ändert ihn.</translation>
    </message>
    <message>
        <source>Change trace damage</source>
        <translation>Schaden der Spur ändern</translation>
    </message>
    <message>
        <source>“%1” is not a damage scale, such as 0.5 or 2.</source>
        <translation>„%1“ ist kein Schadensfaktor wie 0,5 oder 2.</translation>
    </message>
</context>
<context>
    <name>tiltyard::weapons::CharacterPanel</name>
    <message>
        <source>Import a humanoid character. It can play the clips of any other.</source>
        <translation>Importieren Sie eine humanoide Figur. Sie kann die Clips jeder anderen spielen.</translation>
    </message>
    <message>
        <source>Loading the model…</source>
        <translation>Modell wird geladen…</translation>
    </message>
</context>
<context>
    <name>tiltyard::weapons::ClipPreview</name>
    <message>
        <source>The clip on its own skeleton and on the character</source>
        <translation>Der Clip auf seinem eigenen Skelett und auf der Figur</translation>
    </message>
    <message>
        <source>Fitting the clip…</source>
        <translation>Clip wird angepasst…</translation>
    </message>
</context>
<context>
    <name>tiltyard::weapons::CoveragePanel</name>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>Change tolerance</source>
        <translation>Toleranz ändern</translation>
    </message>
    <message>
        <source>Coverage and cost by number of bones</source>
        <translation>Abdeckung und Kosten nach Knochenzahl</translation>
    </message>
    <message>
        <source>Worst gap by number of bones</source>
        <translation>Größte Lücke nach Knochenzahl</translation>
    </message>
    <message>
        <source>Coverage is measured on a weapon&apos;s model. Import one, or start from a built-in one.</source>
        <translation>Die Abdeckung wird am Modell einer Waffe gemessen. Importieren Sie eines oder beginnen Sie mit einer eingebauten Waffe.</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>Vorschlag</translation>
    </message>
    <message>
        <source>Traces to test</source>
        <translation>Zu prüfende Spuren</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>Knochen</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Wird gemessen…</translation>
    </message>
    <message>
        <source>No part of the weapon strikes.</source>
        <translation>Kein Teil der Waffe trifft.</translation>
    </message>
    <message>
        <source>Covered</source>
        <translation>Abgedeckt</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Worst gap</source>
        <translation>Größte Lücke</translation>
    </message>
    <message>
        <source>cm</source>
        <translation>cm</translation>
    </message>
    <message>
        <source>tolerance</source>
        <translation>Toleranz</translation>
    </message>
</context>
<context>
    <name>tiltyard::weapons::FitPanel</name>
    <message>
        <source>Search clips</source>
        <translation>Clips suchen</translation>
    </message>
    <message>
        <source>Poor fits only</source>
        <translation>Nur schlechte</translation>
    </message>
    <message>
        <source>It borrows no clips. Drop a file of clips on the window.</source>
        <translation>Sie leiht keine Clips. Legen Sie eine Datei mit Clips im Fenster ab.</translation>
    </message>
    <message numerus="yes">
        <source>Measuring %n clip(s)…</source>
        <translation>
            <numerusform>%n Clip wird gemessen…</numerusform>
            <numerusform>%n Clips werden gemessen…</numerusform>
        </translation>
    </message>
    <message>
        <source>Poor fits: %1 of %2</source>
        <translation>Schlecht passend: %1 von %2</translation>
    </message>
    <message>
        <source>Every clip fits well.</source>
        <translation>Jeder Clip passt gut.</translation>
    </message>
</context>
<context>
    <name>tiltyard::weapons::FitTable</name>
    <message>
        <source>Fit of each borrowed clip</source>
        <translation>Passung jedes geliehenen Clips</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Clip</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Blade</source>
        <translation>Klinge</translation>
    </message>
    <message>
        <source>Off hand</source>
        <translation>Nebenhand</translation>
    </message>
    <message>
        <source>Foot slide</source>
        <translation>Rutschen</translation>
    </message>
    <message>
        <source>Foot gap</source>
        <translation>Fußabstand</translation>
    </message>
    <message>
        <source>In body</source>
        <translation>Im Körper</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>The greatest angle between the blade and the source&apos;s.</source>
        <translation>Der größte Winkel zwischen der Klinge und der der Quelle.</translation>
    </message>
    <message>
        <source>The off hand&apos;s greatest distance from its place on a two-handed grip.</source>
        <translation>Der größte Abstand der Nebenhand von ihrem Platz an einem Zweihandgriff.</translation>
    </message>
    <message>
        <source>How much further a planted foot slides in one step than the source&apos;s.</source>
        <translation>Wie viel weiter ein Standfuß in einem Schritt rutscht als bei der Quelle.</translation>
    </message>
    <message>
        <source>The greatest distance between a planted foot and the ground.</source>
        <translation>Der größte Abstand zwischen einem Standfuß und dem Boden.</translation>
    </message>
    <message>
        <source>How deep a long blade goes into the head or trunk, where the source&apos;s stays out.</source>
        <translation>Wie tief eine lange Klinge in Kopf oder Rumpf dringt, wo die der Quelle draußen bleibt.</translation>
    </message>
    <message>
        <source>How much further the weapon hand reaches than the source&apos;s.</source>
        <translation>Wie viel weiter die Waffenhand reicht als bei der Quelle.</translation>
    </message>
    <message>
        <source>%1 cm</source>
        <translation>%1 cm</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
    <message>
        <source>+%1 cm</source>
        <translation>+%1 cm</translation>
    </message>
    <message>
        <source>Not fitted</source>
        <translation>Nicht angepasst</translation>
    </message>
    <message>
        <source>Same skeleton</source>
        <translation>Gleiches Skelett</translation>
    </message>
    <message>
        <source>One of the two rigs is not a humanoid, so joints are matched by name.</source>
        <translation>Eines der beiden Rigs ist nicht humanoid, daher werden Gelenke nach Namen zugeordnet.</translation>
    </message>
    <message>
        <source>The clip plays as it is.</source>
        <translation>Der Clip läuft unverändert.</translation>
    </message>
    <message>
        <source>Poor fit</source>
        <translation>Passt schlecht</translation>
    </message>
    <message>
        <source>Good fit</source>
        <translation>Passt gut</translation>
    </message>
</context>
<context>
    <name>tiltyard::weapons::HumanoidCommands</name>
    <message>
        <source>Pick Joint</source>
        <translation>Gelenk wählen</translation>
    </message>
    <message>
        <source>Click a joint in the viewport to make it the bone that is selected in the Humanoid panel.</source>
        <translation>Klicken Sie in der Ansicht auf ein Gelenk, um es dem im Bereich Humanoid gewählten Knochen zuzuordnen.</translation>
    </message>
    <message>
        <source>Clear Bone</source>
        <translation>Knochen leeren</translation>
    </message>
    <message>
        <source>Say that the model has no joint for the selected bone.</source>
        <translation>Legt fest, dass das Modell kein Gelenk für den gewählten Knochen hat.</translation>
    </message>
    <message>
        <source>Reset Bone</source>
        <translation>Knochen zurücksetzen</translation>
    </message>
    <message>
        <source>Go back to the guessed joint for the selected bone.</source>
        <translation>Kehrt für den gewählten Knochen zum erkannten Gelenk zurück.</translation>
    </message>
    <message>
        <source>Reset bone</source>
        <translation>Knochen zurücksetzen</translation>
    </message>
    <message>
        <source>Reset Map</source>
        <translation>Alle zurücksetzen</translation>
    </message>
    <message>
        <source>Remove every correction from the character&apos;s humanoid map.</source>
        <translation>Entfernt jede Korrektur aus der Humanoid-Zuordnung der Figur.</translation>
    </message>
    <message>
        <source>Reset humanoid map</source>
        <translation>Humanoid-Zuordnung zurücksetzen</translation>
    </message>
    <message>
        <source>Fight as This Character</source>
        <translation>Mit dieser Figur kämpfen</translation>
    </message>
    <message>
        <source>Take control of the character against a bot. It gets a sword and the built-in moves if it needs them.</source>
        <translation>Steuern Sie die Figur gegen einen Bot. Bei Bedarf erhält sie ein Schwert und die eingebauten Moves.</translation>
    </message>
    <message>
        <source>Add Built-in Clips</source>
        <translation>Eingebaute Clips hinzufügen</translation>
    </message>
    <message>
        <source>Fit the mannequin&apos;s moves and gaits to the character.</source>
        <translation>Passt die Moves und Gangarten der Gliederpuppe an die Figur an.</translation>
    </message>
    <message>
        <source>Add built-in clips</source>
        <translation>Eingebaute Clips hinzufügen</translation>
    </message>
    <message>
        <source>Cut into Attacks</source>
        <translation>In Angriffe zerlegen</translation>
    </message>
    <message>
        <source>Find every strike in the clip that is playing, and make a trimmed attack of each.</source>
        <translation>Findet jeden Schlag im laufenden Clip und macht aus jedem einen zugeschnittenen Angriff.</translation>
    </message>
    <message>
        <source>The weapon does not move in this clip, so there is no strike to find.</source>
        <translation>Die Waffe bewegt sich in diesem Clip nicht, also gibt es keinen Schlag zu finden.</translation>
    </message>
    <message>
        <source>Cut clip into attacks</source>
        <translation>Clip in Angriffe zerlegen</translation>
    </message>
    <message numerus="yes">
        <source>Added %n attack(s), one for each strike.</source>
        <translation>
            <numerusform>%n Angriff hinzugefügt, einer je Schlag.</numerusform>
            <numerusform>%n Angriffe hinzugefügt, einer je Schlag.</numerusform>
        </translation>
    </message>
    <message>
        <source>Set up a fight</source>
        <translation>Kampf einrichten</translation>
    </message>
</context>
<context>
    <name>tiltyard::weapons::HumanoidPanel</name>
    <message>
        <source>Joint</source>
        <translation>Gelenk</translation>
    </message>
    <message>
        <source>Humanoid bones</source>
        <translation>Humanoide Knochen</translation>
    </message>
    <message>
        <source>Bone</source>
        <translation>Knochen</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>%1 Click a cross, and then its joint in the viewport.</source>
        <translation>%1 Klicken Sie auf ein Kreuz und dann auf sein Gelenk in der Ansicht.</translation>
    </message>
</context>
<context>
    <name>tiltyard::weapons::ModelContents</name>
    <message>
        <source>Clip</source>
        <translation>Clip</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Warnings (%1)</source>
        <translation>Warnungen (%1)</translation>
    </message>
    <message>
        <source>Meshes (%1)</source>
        <translation>Netze (%1)</translation>
    </message>
    <message>
        <source>Clips (%1)</source>
        <translation>Clips (%1)</translation>
    </message>
    <message>
        <source>Joints (%1)</source>
        <translation>Gelenke (%1)</translation>
    </message>
</context>
<context>
    <name>tiltyard::weapons::ModelImportDialog</name>
    <message>
        <source>It is a shield, and only blocks</source>
        <translation>Es ist ein Schild und blockt nur</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>A character</source>
        <translation>Eine Figur</translation>
    </message>
    <message>
        <source>A weapon</source>
        <translation>Eine Waffe</translation>
    </message>
    <message>
        <source>A level piece</source>
        <translation>Ein Levelteil</translation>
    </message>
    <message>
        <source>More clips for a character</source>
        <translation>Weitere Clips für eine Figur</translation>
    </message>
    <message>
        <source>Import as</source>
        <translation>Importieren als</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>As in the file</source>
        <translation>Wie in der Datei</translation>
    </message>
    <message>
        <source>Turned by %1°</source>
        <translation>Um %1° gedreht</translation>
    </message>
    <message>
        <source>Turn the model until the front view shows its face.</source>
        <translation>Drehen Sie das Modell, bis die Vorderansicht sein Gesicht zeigt.</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Blickrichtung</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Right hand</source>
        <translation>Rechte Hand</translation>
    </message>
    <message>
        <source>Left hand</source>
        <translation>Linke Hand</translation>
    </message>
    <message>
        <source>The whole file</source>
        <translation>Die ganze Datei</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Suggest bones now</source>
        <translation>Knochen jetzt vorschlagen</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Triangles: %L1. Size in the file: %2 × %3 × %4 m.</source>
        <translation>Dreiecke: %L1. Größe in der Datei: %2 × %3 × %4 m.</translation>
    </message>
    <message>
        <source>This character has %1 of the %2 joints that the clips move.</source>
        <translation>Diese Figur hat %1 der %2 Gelenke, die die Clips bewegen.</translation>
    </message>
    <message>
        <source>Choose the joint of the right hand, or the character cannot hold a weapon.</source>
        <translation>Wählen Sie das Gelenk der rechten Hand, sonst kann die Figur keine Waffe halten.</translation>
    </message>
    <message>
        <source>The built-in mannequin</source>
        <translation>Die eingebaute Gliederpuppe</translation>
    </message>
    <message>
        <source>%1 It gets the built-in moves and gaits.</source>
        <translation>%1 Sie erhält die eingebauten Moves und Gangarten.</translation>
    </message>
    <message>
        <source>%1 To borrow clips, map its bones in the Humanoid panel after importing.</source>
        <translation>%1 Um Clips zu leihen, ordnen Sie nach dem Import ihre Knochen im Bereich Humanoid zu.</translation>
    </message>
    <message numerus="yes">
        <source>%n clip(s) will not be used, as the character has one of the same name.</source>
        <translation>
            <numerusform>%n Clip wird nicht verwendet, da die Figur einen gleichnamigen hat.</numerusform>
            <numerusform>%n Clips werden nicht verwendet, da die Figur gleichnamige hat.</numerusform>
        </translation>
    </message>
    <message>
        <source>It has the scale of %1, whose file seems to be from the same pack.</source>
        <translation>Sie hat die Skalierung von %1, dessen Datei aus demselben Paket zu stammen scheint.</translation>
    </message>
</context>
<context>
    <name>tiltyard::weapons::ModelImporter</name>
    <message>
        <source>Import Model…</source>
        <translation>Modell importieren…</translation>
    </message>
    <message>
        <source>Add a character, a weapon, clips or a level piece from a model file.</source>
        <translation>Fügt eine Figur, eine Waffe, Clips oder ein Levelteil aus einer Modelldatei hinzu.</translation>
    </message>
    <message>
        <source>Weapon from a File…</source>
        <translation>Waffe aus Datei…</translation>
    </message>
    <message>
        <source>Add a weapon from a model file.</source>
        <translation>Fügt eine Waffe aus einer Modelldatei hinzu.</translation>
    </message>
    <message>
        <source>Character from a File…</source>
        <translation>Figur aus Datei…</translation>
    </message>
    <message>
        <source>Add a character from a model file.</source>
        <translation>Fügt eine Figur aus einer Modelldatei hinzu.</translation>
    </message>
    <message>
        <source>Import Model</source>
        <translation>Modell importieren</translation>
    </message>
    <message>
        <source>Models (%1)</source>
        <translation>Modelle (%1)</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message numerus="yes">
        <source>Reading %n model(s)</source>
        <translation>
            <numerusform>%n Modell wird gelesen</numerusform>
            <numerusform>%n Modelle werden gelesen</numerusform>
        </translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>Clips from a File…</source>
        <translation>Clips aus einer Datei…</translation>
    </message>
    <message>
        <source>Give a character the clips of any humanoid&apos;s model, or of a BVH capture.</source>
        <translation>Gibt einer Figur die Clips eines beliebigen humanoiden Modells oder einer BVH-Aufnahme.</translation>
    </message>
    <message>
        <source>Level from a File…</source>
        <translation>Level aus einer Datei…</translation>
    </message>
    <message>
        <source>Add a level, or a piece of one, from a model file.</source>
        <translation>Fügt ein Level oder einen Teil davon aus einer Modelldatei hinzu.</translation>
    </message>
    <message>
        <source>Kit Pieces from Files…</source>
        <translation>Bauteile aus Dateien…</translation>
    </message>
    <message>
        <source>Add any number of model files to the palette, from which a level is built.</source>
        <translation>Fügt beliebig viele Modelldateien zur Palette hinzu, aus der ein Level gebaut wird.</translation>
    </message>
    <message>
        <source>Add to kit</source>
        <translation>Zum Baukasten hinzufügen</translation>
    </message>
    <message>
        <source>%1 has no mesh.</source>
        <translation>%1 hat kein Mesh.</translation>
    </message>
    <message numerus="yes">
        <source>%n new piece(s) in the kit. Drag one into the level.</source>
        <translation>
            <numerusform>%n neues Teil im Baukasten. Ziehen Sie es ins Level.</numerusform>
            <numerusform>%n neue Teile im Baukasten. Ziehen Sie eines ins Level.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tiltyard::weapons::ModelThumbnail</name>
    <message>
        <source>The model beside a person</source>
        <translation>Das Modell neben einer Person</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Vorn</translation>
    </message>
    <message>
        <source>Faces →</source>
        <translation>Blickt →</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
</context>
<context>
    <name>tiltyard::weapons::OrderedList</name>
    <message>
        <source>Move earlier</source>
        <translation>Nach vorn</translation>
    </message>
    <message>
        <source>Move later</source>
        <translation>Nach hinten</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>tiltyard::weapons::WeaponsWorkspace</name>
    <message>
        <source>Weapons</source>
        <translation>Waffen</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>Knochen</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Abdeckung</translation>
    </message>
    <message>
        <source>Wielder</source>
        <translation>Träger</translation>
    </message>
    <message>
        <source>%1 m long</source>
        <translation>%1 m lang</translation>
    </message>
    <message>
        <source>%1 m tall</source>
        <translation>%1 m hoch</translation>
    </message>
    <message>
        <source>Humanoid</source>
        <translation>Humanoid</translation>
    </message>
    <message>
        <source>Clip Fit</source>
        <translation>Clip-Passung</translation>
    </message>
    <message>
        <source>%1 is a humanoid, and can play the built-in moves.</source>
        <translation>%1 ist humanoid und kann die eingebauten Moves spielen.</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Kämpfen</translation>
    </message>
    <message>
        <source>%1 is a long take. Each strike in it can become an attack.</source>
        <translation>%1 ist eine lange Aufnahme. Jeder Schlag darin kann ein Angriff werden.</translation>
    </message>
    <message>
        <source>Cut into Attacks</source>
        <translation>In Angriffe zerlegen</translation>
    </message>
</context>
<context>
    <name>tiltyard::weapons::WielderPanel</name>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Figur</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Hand</translation>
    </message>
    <message>
        <source>Search clips</source>
        <translation>Clips suchen</translation>
    </message>
    <message>
        <source>Clip to play</source>
        <translation>Abzuspielender Clip</translation>
    </message>
    <message>
        <source>Meshes shown</source>
        <translation>Gezeigte Netze</translation>
    </message>
    <message>
        <source>Import a character or a weapon to see one in the other&apos;s hand.</source>
        <translation>Importieren Sie eine Figur oder eine Waffe, um die eine in der Hand der anderen zu sehen.</translation>
    </message>
    <message>
        <source>Mannequin</source>
        <translation>Gliederpuppe</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
</context>
<context>
    <name>tiltyard::workspace::EventTable</name>
    <message>
        <source>Default volume</source>
        <translation>Standardvolumen</translation>
    </message>
    <message>
        <source>Wet</source>
        <translation>Nass</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Zeit (s)</translation>
    </message>
    <message>
        <source>Actor</source>
        <translation>Akteur</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
</context>
<context>
    <name>tiltyard::workspace::EventsPanel</name>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Kinds of event to list</source>
        <translation>Aufzulistende Ereignisarten</translation>
    </message>
    <message>
        <source>All events</source>
        <translation>Alle Ereignisse</translation>
    </message>
    <message>
        <source>Fighting</source>
        <translation>Kampf</translation>
    </message>
    <message>
        <source>Volumes</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Flight</source>
        <translation>Flug</translation>
    </message>
    <message>
        <source>Filter by actor, event or reason</source>
        <translation>Nach Akteur, Ereignis oder Grund filtern</translation>
    </message>
    <message>
        <source>Stop showing this event</source>
        <translation>Dieses Ereignis nicht mehr zeigen</translation>
    </message>
    <message>
        <source>Press Play. Each swing, step, splash and turn is listed here with its reason.</source>
        <translation>Drücken Sie Abspielen. Jeder Hieb, Schritt, Spritzer und jede Wendung steht hier mit Grund.</translation>
    </message>
    <message>
        <source>No event passes this filter.</source>
        <translation>Kein Ereignis passt zu diesem Filter.</translation>
    </message>
    <message>
        <source>Make the suggested change</source>
        <translation>Vorgeschlagene Änderung vornehmen</translation>
    </message>
    <message>
        <source>Try Suggested Value</source>
        <translation>Diesen Wert probieren</translation>
    </message>
</context>
<context>
    <name>tiltyard::workspace::OutlineModel</name>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Einblenden</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Entsperren</translation>
    </message>
    <message>
        <source>Rename group</source>
        <translation>Gruppe umbenennen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
</context>
<context>
    <name>tiltyard::workspace::Outliner</name>
    <message>
        <source>Nothing here has that name.</source>
        <translation>Nichts hier hat diesen Namen.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search the outliner</source>
        <translation>Gliederung durchsuchen</translation>
    </message>
    <message>
        <source>Outliner</source>
        <translation>Gliederung</translation>
    </message>
</context>
<context>
    <name>tiltyard::workspace::ProblemsPanel</name>
    <message>
        <source>No problems. The project is checked again after every edit.</source>
        <translation>Keine Probleme. Das Projekt wird nach jeder Änderung neu geprüft.</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Abhilfe</translation>
    </message>
    <message numerus="yes">
        <source>%n more will be listed as these are fixed.</source>
        <translation>
            <numerusform>%n weiteres folgt, sobald diese behoben sind.</numerusform>
            <numerusform>%n weitere folgen, sobald diese behoben sind.</numerusform>
        </translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Suchen…</translation>
    </message>
    <message>
        <source>Locate model</source>
        <translation>Modell suchen</translation>
    </message>
    <message>
        <source>Checking the project…</source>
        <translation>Das Projekt wird geprüft…</translation>
    </message>
    <message>
        <source>The checks were cancelled. They run again after the next edit.</source>
        <translation>Die Prüfungen wurden abgebrochen. Sie laufen nach der nächsten Änderung erneut.</translation>
    </message>
    <message>
        <source>Checking the project</source>
        <translation>Projekt wird geprüft</translation>
    </message>
</context>
</TS>
