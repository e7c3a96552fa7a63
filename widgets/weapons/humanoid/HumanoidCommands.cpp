#include "widgets/weapons/humanoid/HumanoidCommands.h"

#include "core/authoring/attacks/CutTake.h"
#include "core/authoring/attacks/NewMoves.h"
#include "core/authoring/humanoid/MapEdits.h"
#include "core/authoring/playtest/Sparring.h"
#include "core/io/Armoury.h"
#include "widgets/document/Document.h"
#include "widgets/scene/Preview.h"
#include "widgets/weapons/WeaponsViewModel.h"
#include "widgets/workspace/CommandIds.h"
#include "widgets/workspace/Editor.h"

#include <QAction>

namespace tiltyard::weapons {

HumanoidCommands::HumanoidCommands(workspace::Editor& editor, WeaponsViewModel& viewModel)
    : editor_(editor), viewModel_(viewModel), pickTool_(viewModel) {
    addMapCommands();
    addClipCommands();
    connect(&viewModel, &WeaponsViewModel::changed, this, [this] {
        if (editor_.tool() == &pickTool_ &&
            (viewModel_.characterView() != CharacterView::Skeleton || !hasCharacterModel())) {
            editor_.setTool(nullptr);
        }
    });
}

void HumanoidCommands::add(workspace::Command command) {
    command.workspace = workspace::WorkspaceId::Weapons;
    editor_.addCommand(std::move(command));
}

bool HumanoidCommands::hasCharacterModel() const {
    return viewModel_.character() && viewModel_.rig().hasModel();
}

void HumanoidCommands::editCharacter(const QString& name, const std::function<void(Character&, const Model&)>& change) {
    const SharedModel model = viewModel_.rig().sharedModel();
    viewModel_.editCharacter(name, [&](Character& character) { change(character, *model); });
}

void HumanoidCommands::addMapCommands() {
    const auto showsMap = [this] {
        return hasCharacterModel() && viewModel_.characterView() == CharacterView::Skeleton;
    };
    const auto bone = [this] { return viewModel_.options().humanBone; };
    add({.id = workspace::commands::weaponsPickJoint,
         .text = tr("Pick Joint"),
         .icon = "place-bone",
         .help = tr("Click a joint in the viewport to make it the bone that is selected in the Humanoid panel."),
         .startsGroup = true,
         .run = [this] { editor_.setTool(editor_.tool() == &pickTool_ ? nullptr : &pickTool_); },
         .enabled = showsMap,
         .checked = [this] { return editor_.tool() == &pickTool_; }});
    add({.id = workspace::commands::weaponsClearBone,
         .text = tr("Clear Bone"),
         .icon = "remove",
         .help = tr("Say that the model has no joint for the selected bone."),
         .run = [this] { pickTool_.assign(noJoint); },
         .enabled = [this, showsMap, bone] { return showsMap() && viewModel_.humanoidMap().has(bone()); }});
    add({.id = workspace::commands::weaponsResetBone,
         .text = tr("Reset Bone"),
         .icon = "reset",
         .help = tr("Go back to the guessed joint for the selected bone."),
         .run =
             [this, bone] {
                 editCharacter(tr("Reset bone"), [&](Character& character, const Model& model) {
                     authoring::resetBone(character, model, bone());
                 });
             },
         .enabled = [this, showsMap,
                     bone] { return showsMap() && authoring::isOverridden(*viewModel_.character(), bone()); }});
    add({.id = workspace::commands::weaponsResetMap,
         .text = tr("Reset Map"),
         .icon = "restart",
         .help = tr("Remove every correction from the character's humanoid map."),
         .run = [this] { editCharacter(tr("Reset humanoid map"), authoring::resetBones); },
         .enabled = [this] { return hasCharacterModel() && !viewModel_.character()->humanoid.empty(); }});
}

void HumanoidCommands::addClipCommands() {
    add({.id = workspace::commands::weaponsFight,
         .text = tr("Fight as This Character"),
         .icon = "playtest",
         .help = tr(
             "Take control of the character against a bot. It gets a sword and the built-in moves if it needs them."),
         .onToolBar = true,
         .startsGroup = true,
         .run = [this] { fight(); },
         .enabled =
             [this] {
                 const document::Document& document = viewModel_.document();
                 return hasCharacterModel() &&
                        (viewModel_.humanoidMap().isComplete() ||
                         authoring::canSpar(document.project(), document.models(), *viewModel_.character()));
             }});
    add({.id = workspace::commands::weaponsAddBuiltInClips,
         .text = tr("Add Built-in Clips"),
         .icon = "character",
         .help = tr("Fit the mannequin's moves and gaits to the character."),
         .run = [this] { editCharacter(tr("Add built-in clips"), authoring::addBuiltInClips); },
         .enabled =
             [this] {
                 return hasCharacterModel() && !authoring::hasBuiltInClips(*viewModel_.character()) &&
                        viewModel_.humanoidMap().isComplete();
             }});
    add({.id = workspace::commands::weaponsCutTake,
         .text = tr("Cut into Attacks"),
         .icon = "cut",
         .help = tr("Find every strike in the clip that is playing, and make a trimmed attack of each."),
         .run = [this] { cutTake(); },
         .enabled = [this] { return viewModel_.character() && !viewModel_.options().clip.empty(); }});
}

void HumanoidCommands::cutTake() {
    document::Document& document = viewModel_.document();
    Project cut = document.project();
    // Attacks are tried out from a table, with a weapon.
    if (cut.tables.empty() && cut.weapons.empty() && authoring::hasBuiltInClips(*viewModel_.character())) {
        io::addArmouryWeapon(cut, "sword");
    } else if (cut.tables.empty()) {
        authoring::addTable(cut);
    }
    const Path first = Path("attacks") / cut.attacks.size();
    const Weapon* weapon = viewModel_.weapon();
    const ResolvedLoadout loadout(cut, document.models(),
                                  {viewModel_.character()->name, weapon && !weapon->shield ? weapon->name : ""});
    const std::size_t count = authoring::cutTakeIntoAttacks(cut, loadout, viewModel_.options().clip).size();
    if (count == 0) {
        editor_.showStatus(tr("The weapon does not move in this clip, so there is no strike to find."));
        return;
    }
    document.edit(tr("Cut clip into attacks"), [&](Project& project) { project = cut; });
    editor_.reveal(first);
    editor_.showStatus(tr("Added %n attack(s), one for each strike.", nullptr, static_cast<int>(count)));
}

void HumanoidCommands::fight() {
    document::Document& document = viewModel_.document();
    const std::string weapon = viewModel_.weapon() ? viewModel_.weapon()->name : "";
    const std::size_t character = viewModel_.characterPath().index(1);
    std::size_t scenario = 0;
    document.editAndSelect(tr("Set up a fight"), [&](Project& project) {
        scenario = authoring::setUpSparring(project, document.models(), character, weapon, document.scenarioIndex());
        return document::Selection{Path("scenarios") / scenario};
    });
    document.setScenario(scenario);
    editor_.showWorkspace(workspace::WorkspaceId::Playtest);
    const auto takeControl = [this] {
        if (viewModel_.document().scenario() && !editor_.preview().hasPreviewScenario()) {
            editor_.preview().restart();
            editor_.action(workspace::commands::playtestTakeControl)->trigger();
        }
    };
    if (document.loadingModels()) {
        connect(&document, &document::Document::modelsChanged, this, takeControl, Qt::SingleShotConnection);
    } else {
        takeControl();
    }
}

} // namespace tiltyard::weapons
