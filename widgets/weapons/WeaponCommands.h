#pragma once

#include "widgets/weapons/BoneTools.h"
#include "widgets/weapons/WeaponEdits.h"

namespace tiltyard::workspace {
class Editor;
struct Command;
} // namespace tiltyard::workspace

namespace tiltyard::weapons {

/// Adds the workspace's commands to the editor, and owns the tools that they start. Their ids begin with `weapons.`.
class WeaponCommands {
    Q_DECLARE_TR_FUNCTIONS(WeaponCommands)

public:
    WeaponCommands(workspace::Editor& editor, WeaponsViewModel& viewModel);

    /// Goes back to the select tool if one of these tools has nothing left to work on.
    void deactivateUnusableTool();

private:
    void addCommand(workspace::Command command);
    void addTool(workspace::Command command, tools::Tool& tool);
    void addBoneCommands();
    void addOrderCommands();
    void addCoverageCommands();
    void addWielderCommands();
    void addArmouryCommands();
    bool isEditingWeapon() const;
    bool isEditingWeaponMesh() const;

    workspace::Editor& editor_;
    WeaponsViewModel& viewModel_;
    WeaponEdits edits_;
    PlaceBoneTool placeTool_;
    TraceTool traceTool_;
    PaintTool paintTool_;
};

} // namespace tiltyard::weapons
