#pragma once

#include "widgets/weapons/humanoid/CharacterPanel.h"

class QComboBox;
class QLabel;
class QTreeWidget;

namespace tiltyard::weapons {

class BodyDiagram;
class JointPickTool;

/// The character's humanoid map as a diagram and a list, in which it can be corrected.
class HumanoidPanel : public CharacterPanel {
    Q_OBJECT

public:
    HumanoidPanel(workspace::Editor& hostEditor, WeaponsViewModel& weaponsModel, JointPickTool& pickTool);

private:
    void refreshCharacter() override;
    void makeList();
    void fillJoints();

    BodyDiagram* diagram_;
    QLabel* summary_;
    QTreeWidget* bones_;
    QComboBox* joint_;
    SharedModel listedModel_; ///< Whose joints `joint_` has.
};

} // namespace tiltyard::weapons
