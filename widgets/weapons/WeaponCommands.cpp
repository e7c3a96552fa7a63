#include "widgets/weapons/WeaponCommands.h"

#include "core/io/Armoury.h"
#include "core/io/QtText.h"
#include "core/model/Names.h"
#include "widgets/document/Document.h"
#include "widgets/weapons/WeaponsViewModel.h"
#include "widgets/workspace/CommandIds.h"
#include "widgets/workspace/Editor.h"

#include <algorithm>

namespace tiltyard::weapons {

WeaponCommands::WeaponCommands(workspace::Editor& editor, WeaponsViewModel& viewModel)
    : editor_(editor), viewModel_(viewModel), edits_(viewModel), placeTool_(viewModel), traceTool_(viewModel),
      paintTool_(viewModel) {
    addBoneCommands();
    addOrderCommands();
    addCoverageCommands();
    addWielderCommands();
    addArmouryCommands();
}

bool WeaponCommands::isEditingWeapon() const {
    return viewModel_.weapon() && !viewModel_.isEditingCharacter();
}

bool WeaponCommands::isEditingWeaponMesh() const {
    return isEditingWeapon() && viewModel_.hasModel();
}

void WeaponCommands::deactivateUnusableTool() {
    const tools::Tool* tool = editor_.tool();
    if (((tool == &placeTool_ || tool == &traceTool_) && !isEditingWeapon()) ||
        (tool == &paintTool_ && !(isEditingWeaponMesh() && viewModel_.options().coverage))) {
        editor_.setTool(nullptr);
    }
}

void WeaponCommands::addCommand(workspace::Command command) {
    command.workspace = workspace::WorkspaceId::Weapons;
    editor_.addCommand(std::move(command));
}

void WeaponCommands::addTool(workspace::Command command, tools::Tool& tool) {
    command.checked = [this, &tool] { return editor_.tool() == &tool; };
    command.run = [this, &tool, prepare = command.run] {
        if (prepare) {
            prepare();
        }
        editor_.setTool(editor_.tool() == &tool ? nullptr : &tool);
    };
    addCommand(std::move(command));
}

void WeaponCommands::addBoneCommands() {
    addCommand({.id = workspace::commands::weaponsSuggestBones,
                .text = tr("Suggest Bones"),
                .icon = "suggest",
                .help = tr("Replace the bones and traces with ones that fit the model's striking part."),
                .run = [this] { edits_.suggest(viewModel_.options().boneCount); },
                .enabled = [this] { return isEditingWeaponMesh(); }});
    addTool({.id = workspace::commands::weaponsPlaceBones,
             .text = tr("Place Bones"),
             .icon = "place-bone",
             .shortcut = Qt::Key_B,
             .help = tr("Click on the weapon to add bones, each joined to the one before."),
             .onToolBar = true,
             .enabled = [this] { return isEditingWeapon(); }},
            placeTool_);
    addTool({.id = workspace::commands::weaponsDrawTraces,
             .text = tr("Draw Traces"),
             .icon = "bone",
             .shortcut = Qt::Key_T,
             .help = tr("Click two bones to join them with a trace."),
             .onToolBar = true,
             .enabled = [this] { return isEditingWeapon() && viewModel_.weapon()->bones.size() > 1; }},
            traceTool_);
    addCommand({.id = workspace::commands::weaponsMirrorBones,
                .text = tr("Mirror Bones"),
                .icon = "mirror",
                .shortcut = Qt::Key_M,
                .help = tr("Copy the selected bones and their traces to the other side of the weapon."),
                .run = [this] { edits_.mirror(); },
                .enabled = [this] { return isEditingWeaponMesh() && !viewModel_.selectedBones().empty(); }});
    addCommand({.id = workspace::commands::weaponsTakeNodes,
                .text = tr("Create Bones from Nodes"),
                .icon = "pin",
                .help = tr("Make a bone of each empty node that the artist placed on the weapon."),
                .run =
                    [this] {
                        const int taken = edits_.addBonesFromNodes();
                        editor_.showStatus(taken == 0 ? tr("The model has no empty nodes on this weapon.")
                                                      : tr("Created %n bone(s) from nodes.", "", taken));
                    },
                .enabled = [this] { return isEditingWeaponMesh(); }});
}

void WeaponCommands::addOrderCommands() {
    const auto hasSelection = [this] { return viewModel_.options().trace || viewModel_.selectedBones().size() == 1; };
    const auto shift = [this](bool later) {
        if (const auto trace = viewModel_.options().trace) {
            edits_.moveTrace(*trace, later ? *trace + 1 : *trace - 1);
        } else if (const auto bones = viewModel_.selectedBones(); !bones.empty()) {
            edits_.moveBone(bones[0], later ? bones[0] + 1 : bones[0] - 1);
        }
    };
    addCommand({.id = "weapons.moveEarlier",
                .text = tr("Move Earlier"),
                .icon = "chevron-up",
                .shortcut = Qt::ALT | Qt::Key_Up,
                .help = tr("Move the selected bone or trace up its list."),
                .startsGroup = true,
                .run = [shift] { shift(false); },
                .enabled = hasSelection});
    addCommand({.id = "weapons.moveLater",
                .text = tr("Move Later"),
                .icon = "chevron-down",
                .shortcut = Qt::ALT | Qt::Key_Down,
                .help = tr("Move the selected bone or trace down its list."),
                .run = [shift] { shift(true); },
                .enabled = hasSelection});
    addCommand({.id = "weapons.deleteTrace",
                .text = tr("Delete Trace"),
                .icon = "delete",
                .help = tr("Remove the trace that is selected in the list."),
                .run = [this] { edits_.removeTrace(viewModel_.options().trace.value_or(SIZE_MAX)); },
                .enabled = [this] { return viewModel_.options().trace.has_value(); }});
}

void WeaponCommands::addCoverageCommands() {
    const auto showCoverage = [this] { viewModel_.set(&WeaponViewOptions::coverage, true); };
    addCommand({.id = workspace::commands::weaponsShowCoverage,
                .text = tr("Show Coverage"),
                .icon = "coverage",
                .shortcut = Qt::Key_C,
                .help = tr("Colour the striking part by its distance from the nearest trace."),
                .onToolBar = true,
                .startsGroup = true,
                .run = [this] { viewModel_.set(&WeaponViewOptions::coverage, !viewModel_.options().coverage); },
                .enabled = [this] { return isEditingWeaponMesh(); },
                .checked = [this] { return viewModel_.options().coverage; }});
    addTool({.id = workspace::commands::weaponsPaint,
             .text = tr("Paint Striking Part"),
             .icon = "brush",
             .shortcut = Qt::Key_P,
             .help = tr("Mark what should strike, for suggestions and for coverage."),
             .run = showCoverage,
             .enabled = [this] { return isEditingWeaponMesh(); }},
            paintTool_);
    addCommand({.id = workspace::commands::weaponsClearPaint,
                .text = tr("Clear Paint"),
                .icon = "reset",
                .help = tr("Go back to the striking part that is found from the model."),
                .run = [this] { edits_.clearPaint(); },
                .enabled = [this] { return isEditingWeapon() && !viewModel_.weapon()->strikingPart.empty(); }});
    addCommand({.id = workspace::commands::weaponsFlipGrip,
                .text = tr("Flip Grip End"),
                .icon = "flip",
                .help = tr("Take the other end of the model as its grip, for suggestions and for coverage."),
                .run =
                    [this, showCoverage] {
                        edits_.flipGrip();
                        showCoverage();
                    },
                .enabled = [this] { return isEditingWeaponMesh(); },
                .checked = [this] { return isEditingWeapon() && viewModel_.weapon()->flipGrip; }});
}

void WeaponCommands::addWielderCommands() {
    const auto showInHand = [this](bool inHand) {
        viewModel_.set(&WeaponViewOptions::inHand, inHand);
        if (inHand || viewModel_.isEditingCharacter()) {
            viewModel_.document().select(viewModel_.weaponPath());
        }
    };
    addCommand({.id = workspace::commands::weaponsInHand,
                .text = tr("Show in Hand"),
                .icon = "hand",
                .shortcut = Qt::Key_I,
                .help = tr("Show the weapon in a character's hand, where the gizmo fits its grip."),
                .onToolBar = true,
                .startsGroup = true,
                .run = [this, showInHand] { showInHand(!viewModel_.showsWielder()); },
                .enabled = [this] { return viewModel_.weapon() != nullptr; },
                .checked = [this] { return viewModel_.weapon() && viewModel_.showsWielder(); }});
    addCommand({.id = workspace::commands::weaponsFitGrip,
                .text = tr("Fit Grip"),
                .icon = "suggest",
                .help = tr("Put the model's handle in the hand, with the striking part out of the fist."),
                .run =
                    [this, showInHand] {
                        edits_.fitGrip();
                        showInHand(true);
                    },
                .enabled = [this] { return viewModel_.hasModel(); }});
    addCommand({.id = workspace::commands::weaponsArmFighter,
                .text = tr("Arm a Fighter"),
                .icon = "character",
                .help = tr("Give the weapon to this character in the scenario, adding the fighter if there is none."),
                .run =
                    [this, showInHand] {
                        const QString fighter = io::toQt(edits_.armFighter());
                        showInHand(true);
                        editor_.showStatus(tr("%1 now holds %2 in the scenario %3.")
                                               .arg(fighter, io::toQt(viewModel_.weapon()->name),
                                                    io::toQt(viewModel_.document().scenario()->name)));
                    },
                .enabled = [this] { return viewModel_.weapon() != nullptr; }});
    addCommand({.id = workspace::commands::weaponsSuggestHurtZones,
                .text = tr("Suggest Hurt Zones"),
                .icon = "dummy",
                .help = tr("Replace the character's hurt zones with a capsule on each large part of its body."),
                .run =
                    [this] {
                        edits_.suggestZones();
                        viewModel_.document().select(viewModel_.characterPath());
                    },
                .enabled =
                    [this] {
                        return viewModel_.character() &&
                               viewModel_.document().models().find(viewModel_.character()->source);
                    }});
}

void WeaponCommands::addArmouryCommands() {
    const auto makeAddHandler = [this](const char* list, std::function<std::string(Project&)> add) {
        return [this, list, add] {
            editor_.document().editAndSelect(
                list == std::string_view("weapons") ? tr("Add weapon") : tr("Add character"), [&](Project& project) {
                    const std::string name = add(project);
                    const std::vector<std::string> names = namesIn(project, Path(list));
                    return document::Selection{
                        Path(list) / static_cast<std::size_t>(std::ranges::find(names, name) - names.begin())};
                });
        };
    };
    for (const Weapon& weapon : io::armoury().weapons) {
        addCommand({.id = weapon.name == "sword" ? QString(workspace::commands::weaponsAddSword)
                                                 : "weapons.add." + io::toQt(weapon.name),
                    .text = tr("Armoury: %1").arg(io::toQt(weapon.name)),
                    .menu = workspace::Menu::Add,
                    .icon = weapon.shield ? "guard" : "weapons",
                    .help = tr("Add this built-in weapon with its bones, attacks and table."),
                    .addsTo = "weapons",
                    .run = makeAddHandler("weapons", [name = weapon.name](Project& project) {
                        return io::addArmouryWeapon(project, name);
                    })});
    }
    addCommand({.id = "weapons.addPlain",
                .text = tr("Weapon Without a Model"),
                .menu = workspace::Menu::Add,
                .icon = "bone",
                .help = tr("Add a weapon that is only two bones and a trace."),
                .addsTo = "weapons",
                .run = makeAddHandler("weapons", [](Project& project) {
                    return project.weapons
                        .add({.name = uniqueName(project, Path("weapons"), "weapon"),
                              .bones = {{"base", {0, 0.15, 0}}, {"tip", {0, 1, 0}}}})
                        .name;
                })});
    addCommand({.id = "weapons.addMannequin",
                .text = tr("Armoury: %1").arg(tr("mannequin")),
                .menu = workspace::Menu::Add,
                .icon = "character",
                .help = tr("Add the built-in character, to give it sockets and hurt zones of your own."),
                .addsTo = "characters",
                .startsGroup = true,
                .run = makeAddHandler("characters", io::addArmouryCharacter)});
}

} // namespace tiltyard::weapons
