#include "widgets/weapons/WeaponCommands.h"

#include "core/io/Armoury.h"
#include "core/io/QtText.h"
#include "core/model/Names.h"
#include "widgets/document/Document.h"
#include "widgets/weapons/Workbench.h"
#include "widgets/workspace/Editor.h"

#include <algorithm>

namespace tiltyard {

WeaponCommands::WeaponCommands(Editor& editor, Workbench& bench)
    : editor_(editor), bench_(bench), edits_(bench), place_(bench), trace_(bench), paint_(bench) {
    addBoneCommands();
    addOrderCommands();
    addCoverageCommands();
    addWielderCommands();
    addArmouryCommands();
}

bool WeaponCommands::onWeapon() const {
    return bench_.weapon() && !bench_.onCharacter();
}

bool WeaponCommands::onMesh() const {
    return onWeapon() && bench_.hasModel();
}

void WeaponCommands::dropIdleTool() {
    const Tool* tool = editor_.tool();
    if (((tool == &place_ || tool == &trace_) && !onWeapon()) ||
        (tool == &paint_ && !(onMesh() && bench_.options().coverage))) {
        editor_.setTool(nullptr);
    }
}

void WeaponCommands::addOwn(Command command) {
    command.workspace = "weapons";
    editor_.addCommand(std::move(command));
}

void WeaponCommands::addTool(Command command, Tool& tool) {
    command.checked = [this, &tool] { return editor_.tool() == &tool; };
    command.run = [this, &tool, prepare = command.run] {
        if (prepare) {
            prepare();
        }
        editor_.setTool(editor_.tool() == &tool ? nullptr : &tool);
    };
    addOwn(std::move(command));
}

void WeaponCommands::addBoneCommands() {
    addOwn({.id = "weapons.suggestBones",
            .text = tr("Suggest Bones"),
            .icon = "suggest",
            .help = tr("Replace the bones and traces with ones that fit the model's striking part."),
            .run = [this] { edits_.suggest(bench_.options().boneCount); },
            .enabled = [this] { return onMesh(); }});
    addTool({.id = "weapons.placeBones",
             .text = tr("Place Bones"),
             .icon = "place-bone",
             .shortcut = Qt::Key_B,
             .help = tr("Click on the weapon to add bones, each joined to the one before."),
             .onToolBar = true,
             .enabled = [this] { return onWeapon(); }},
            place_);
    addTool({.id = "weapons.drawTraces",
             .text = tr("Draw Traces"),
             .icon = "bone",
             .shortcut = Qt::Key_T,
             .help = tr("Click two bones to join them with a trace."),
             .onToolBar = true,
             .enabled = [this] { return onWeapon() && bench_.weapon()->bones.size() > 1; }},
            trace_);
    addOwn({.id = "weapons.mirrorBones",
            .text = tr("Mirror Bones"),
            .icon = "mirror",
            .shortcut = Qt::Key_M,
            .help = tr("Copy the selected bones and their traces to the other side of the weapon."),
            .run = [this] { edits_.mirror(); },
            .enabled = [this] { return onMesh() && !bench_.selectedBones().empty(); }});
    addOwn({.id = "weapons.takeNodes",
            .text = tr("Take Nodes as Bones"),
            .icon = "pin",
            .help = tr("Make a bone of each empty node that the artist placed on the weapon."),
            .run =
                [this] {
                    const int taken = edits_.takeNodes();
                    editor_.announce(taken == 0 ? tr("The model has no empty nodes on this weapon.")
                                                : tr("Took %n node(s) as bones.", "", taken));
                },
            .enabled = [this] { return onMesh(); }});
}

void WeaponCommands::addOrderCommands() {
    const auto chosen = [this] { return bench_.options().trace || bench_.selectedBones().size() == 1; };
    const auto shift = [this](bool later) {
        if (const auto trace = bench_.options().trace) {
            edits_.moveTrace(*trace, later ? *trace + 1 : *trace - 1);
        } else if (const auto bones = bench_.selectedBones(); !bones.empty()) {
            edits_.moveBone(bones[0], later ? bones[0] + 1 : bones[0] - 1);
        }
    };
    addOwn({.id = "weapons.moveEarlier",
            .text = tr("Move Earlier"),
            .icon = "chevron-up",
            .shortcut = Qt::ALT | Qt::Key_Up,
            .help = tr("Move the selected bone or trace up its list."),
            .startsGroup = true,
            .run = [shift] { shift(false); },
            .enabled = chosen});
    addOwn({.id = "weapons.moveLater",
            .text = tr("Move Later"),
            .icon = "chevron-down",
            .shortcut = Qt::ALT | Qt::Key_Down,
            .help = tr("Move the selected bone or trace down its list."),
            .run = [shift] { shift(true); },
            .enabled = chosen});
    addOwn({.id = "weapons.deleteTrace",
            .text = tr("Delete Trace"),
            .icon = "delete",
            .help = tr("Remove the trace that is selected in the list."),
            .run = [this] { edits_.removeTrace(bench_.options().trace.value_or(SIZE_MAX)); },
            .enabled = [this] { return bench_.options().trace.has_value(); }});
}

void WeaponCommands::addCoverageCommands() {
    const auto showCoverage = [this] { bench_.set(&WorkbenchOptions::coverage, true); };
    addOwn({.id = "weapons.showCoverage",
            .text = tr("Show Coverage"),
            .icon = "coverage",
            .shortcut = Qt::Key_C,
            .help = tr("Colour the striking part by its distance from the nearest trace."),
            .onToolBar = true,
            .startsGroup = true,
            .run = [this] { bench_.set(&WorkbenchOptions::coverage, !bench_.options().coverage); },
            .enabled = [this] { return onMesh(); },
            .checked = [this] { return bench_.options().coverage; }});
    addTool({.id = "weapons.paint",
             .text = tr("Paint Striking Part"),
             .icon = "brush",
             .shortcut = Qt::Key_P,
             .help = tr("Mark what should strike, for suggestions and for coverage."),
             .run = showCoverage,
             .enabled = [this] { return onMesh(); }},
            paint_);
    addOwn({.id = "weapons.clearPaint",
            .text = tr("Clear Paint"),
            .icon = "reset",
            .help = tr("Go back to the striking part that is found from the model."),
            .run = [this] { edits_.clearPaint(); },
            .enabled = [this] { return onWeapon() && !bench_.weapon()->strikingPart.empty(); }});
    addOwn({.id = "weapons.flipGrip",
            .text = tr("Flip Grip End"),
            .icon = "flip",
            .help = tr("Take the other end of the model as its grip, for suggestions and for coverage."),
            .run =
                [this, showCoverage] {
                    edits_.flipGrip();
                    showCoverage();
                },
            .enabled = [this] { return onMesh(); },
            .checked = [this] { return onWeapon() && bench_.weapon()->flipGrip; }});
}

void WeaponCommands::addWielderCommands() {
    const auto showInHand = [this](bool inHand) {
        bench_.set(&WorkbenchOptions::inHand, inHand);
        if (inHand || bench_.onCharacter()) {
            bench_.document().select(bench_.weaponPath());
        }
    };
    addOwn({.id = "weapons.inHand",
            .text = tr("Show in Hand"),
            .icon = "hand",
            .shortcut = Qt::Key_I,
            .help = tr("Show the weapon in a character's hand, where the gizmo fits its grip."),
            .onToolBar = true,
            .startsGroup = true,
            .run = [this, showInHand] { showInHand(!bench_.showsWielder()); },
            .enabled = [this] { return bench_.weapon() != nullptr; },
            .checked = [this] { return bench_.weapon() && bench_.showsWielder(); }});
    addOwn({.id = "weapons.fitGrip",
            .text = tr("Fit Grip"),
            .icon = "suggest",
            .help = tr("Put the model's handle in the hand, with the striking part out of the fist."),
            .run =
                [this, showInHand] {
                    edits_.fitGrip();
                    showInHand(true);
                },
            .enabled = [this] { return bench_.hasModel(); }});
    addOwn({.id = "weapons.armFighter",
            .text = tr("Arm a Fighter"),
            .icon = "character",
            .help = tr("Give the weapon to this character in the scenario, adding the fighter if there is none."),
            .run =
                [this, showInHand] {
                    const QString fighter = toQt(edits_.armFighter());
                    showInHand(true);
                    editor_.announce(
                        tr("%1 now holds %2 in the scenario %3.")
                            .arg(fighter, toQt(bench_.weapon()->name), toQt(bench_.document().scenario()->name)));
                },
            .enabled = [this] { return bench_.weapon() != nullptr; }});
    addOwn({.id = "weapons.suggestHurtZones",
            .text = tr("Suggest Hurt Zones"),
            .icon = "dummy",
            .help = tr("Replace the character's hurt zones with a capsule on each large part of its body."),
            .run =
                [this] {
                    edits_.suggestZones();
                    bench_.document().select(bench_.characterPath());
                },
            .enabled =
                [this] { return bench_.character() && bench_.document().models().find(bench_.character()->source); }});
}

void WeaponCommands::addArmouryCommands() {
    const auto adding = [this](const char* list, std::function<std::string(Project&)> add) {
        return [this, list, add] {
            editor_.document().editAndSelect(
                list == std::string_view("weapons") ? tr("Add weapon") : tr("Add character"), [&](Project& project) {
                    const std::string name = add(project);
                    const std::vector<std::string> names = namesIn(project, Path(list));
                    return Selection{Path(list) /
                                     static_cast<std::size_t>(std::ranges::find(names, name) - names.begin())};
                });
        };
    };
    for (const Weapon& weapon : armoury().weapons) {
        addOwn({.id = "weapons.add." + toQt(weapon.name),
                .text = tr("Armoury: %1").arg(toQt(weapon.name)),
                .menu = Menu::Add,
                .icon = weapon.shield ? "guard" : "weapons",
                .help = tr("Add this built-in weapon with its bones, attacks and table."),
                .addsTo = "weapons",
                .run = adding("weapons",
                              [name = weapon.name](Project& project) { return addArmouryWeapon(project, name); })});
    }
    addOwn({.id = "weapons.addPlain",
            .text = tr("Weapon Without a Model"),
            .menu = Menu::Add,
            .icon = "bone",
            .help = tr("Add a weapon that is only two bones and a trace."),
            .addsTo = "weapons",
            .run = adding("weapons", [](Project& project) {
                return project.weapons
                    .add({.name = freeName(project, Path("weapons"), "weapon"),
                          .bones = {{"base", {0, 0.15, 0}}, {"tip", {0, 1, 0}}}})
                    .name;
            })});
    addOwn({.id = "weapons.addMannequin",
            .text = tr("Armoury: %1").arg(tr("mannequin")),
            .menu = Menu::Add,
            .icon = "character",
            .help = tr("Add the built-in character, to give it sockets and hurt zones of your own."),
            .addsTo = "characters",
            .startsGroup = true,
            .run = adding("characters", addArmouryCharacter)});
}

} // namespace tiltyard
