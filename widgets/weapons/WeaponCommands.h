#pragma once

#include "widgets/weapons/BoneTools.h"
#include "widgets/weapons/WeaponEdits.h"

namespace tiltyard {

class Editor;
struct Command;

/// Adds the workspace's commands to the editor, and owns the tools that they start. Their ids begin with `weapons.`.
class WeaponCommands {
    Q_DECLARE_TR_FUNCTIONS(WeaponCommands)

public:
    WeaponCommands(Editor& editor, Workbench& bench);

    /// Goes back to the select tool if one of these tools has nothing left to work on.
    void dropIdleTool();

private:
    void addOwn(Command command);
    void addTool(Command command, Tool& tool);
    void addBoneCommands();
    void addOrderCommands();
    void addCoverageCommands();
    void addWielderCommands();
    void addArmouryCommands();
    bool onWeapon() const;
    bool onMesh() const;

    Editor& editor_;
    Workbench& bench_;
    WeaponEdits edits_;
    PlaceBoneTool place_;
    TraceTool trace_;
    PaintTool paint_;
};

} // namespace tiltyard
