#pragma once

#include "core/model/Rig.h"
#include "widgets/weapons/humanoid/JointPickTool.h"
#include "widgets/workspace/Command.h"

#include <QObject>

namespace tiltyard::workspace {
class Editor;
} // namespace tiltyard::workspace

namespace tiltyard::weapons {

/// Adds the commands that correct a humanoid map, and that give a character clips, attacks and a fight.
class HumanoidCommands : public QObject {
    Q_OBJECT

public:
    HumanoidCommands(workspace::Editor& editor, WeaponsViewModel& viewModel);

    JointPickTool& pickTool() { return pickTool_; }

private:
    void add(workspace::Command command);
    void addMapCommands();
    void addClipCommands();
    bool hasCharacterModel() const;
    void editCharacter(const QString& name, const std::function<void(Character&, const Model&)>& change);
    void cutTake();
    void fight();

    workspace::Editor& editor_;
    WeaponsViewModel& viewModel_;
    JointPickTool pickTool_;
};

} // namespace tiltyard::weapons
