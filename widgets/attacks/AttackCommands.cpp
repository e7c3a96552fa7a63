#include "widgets/attacks/AttackCommands.h"

#include "core/authoring/attacks/CutTake.h"
#include "core/authoring/attacks/MoveSetDefaults.h"
#include "core/authoring/attacks/NewMoves.h"
#include "core/authoring/attacks/Strikes.h"
#include "core/authoring/attacks/SuggestTiming.h"
#include "core/io/Armoury.h"
#include "core/io/QtText.h"
#include "core/model/Names.h"
#include "widgets/attacks/AttacksViewModel.h"
#include "widgets/attacks/CellGrid.h"
#include "widgets/attacks/ClipBrowser.h"
#include "widgets/attacks/TablePanel.h"
#include "widgets/controls/Numbers.h"
#include "widgets/document/Document.h"
#include "widgets/document/ItemEdits.h"
#include "widgets/workspace/CommandIds.h"
#include "widgets/workspace/Editor.h"

#include <QAction>

#include <set>

namespace tiltyard::attacks {

AttackCommands::AttackCommands(workspace::Editor& editor, AttacksViewModel& viewModel)
    : editor_(editor), viewModel_(viewModel), edits_(viewModel) {
    addTableCommands();
    addMoveCommands();
    addCellCommands();
    QObject::connect(&viewModel, &AttacksViewModel::changed, &editor, [this] {
        editor_.action(workspace::commands::attacksSuggest)
            ->setText(viewModel_.kind() == RuleKind::Guard ? tr("Suggest Hold") : tr("Suggest Window"));
        editor_.refreshCommands();
    });
}

void AttackCommands::setPanel(TablePanel* panel) {
    panel_ = panel;
}

void AttackCommands::add(workspace::Command command) {

    command.workspace = workspace::WorkspaceId::Attacks;
    editor_.addCommand(std::move(command));
}

void AttackCommands::addTableCommands() {
    document::Document& document = editor_.document();
    const auto addAndSelect = [&document](const std::function<std::string(Project&)>& addOne) {
        document.editAndSelect(tr("Add table"), [&](Project& project) {
            const std::string name = addOne(project);
            return document::Selection{Path("tables") / project.tables.indexOf(name).value_or(0)};
        });
    };
    add({.id = workspace::commands::attacksAddTable,
         .text = tr("New Table"),
         .menu = workspace::Menu::Add,
         .icon = "attacks",
         .help = tr("Starts an empty table, for every weapon that has none."),
         .addsTo = "tables",
         .run = [addAndSelect] { addAndSelect(authoring::addTable); }});
    add({.id = workspace::commands::attacksAddArmoury,
         .text = tr("Built-in Sword and Table"),
         .menu = workspace::Menu::Add,
         .icon = "weapons",
         .help = tr("Adds the built-in sword with its attacks, guards and full table, for the mannequin."),
         .addsTo = "tables",
         .run = [addAndSelect] {
             addAndSelect([](Project& project) {
                 const std::string weapon = io::addArmouryWeapon(project, "sword");
                 return project.weapons.find(weapon)->table;
             });
         }});
    add({.id = workspace::commands::attacksUseTable,
         .text = tr("Give This Table to the Weapon"),
         .icon = "weapons",
         .help = tr("Makes the previewed weapon use this table."),
         .run =
             [this, &document] {
                 document.edit(tr("Give table to weapon"), [this](Project& project) {
                     project.weapons.edit(*project.weapons.indexOf(viewModel_.loadout().weapon)).table =
                         viewModel_.table()->name;
                 });
             },
         .enabled =
             [this, &document] {
                 const Weapon* weapon = document.project().weapons.find(viewModel_.loadout().weapon);
                 return weapon && viewModel_.table() && weapon->table != viewModel_.table()->name;
             }});
}

void AttackCommands::addMoveCommands() {
    add({.id = "attacks.addAttack",
         .text = tr("Attack from Clip"),
         .menu = workspace::Menu::Add,
         .icon = "attack",
         .help = tr("Makes an attack of each selected clip, with its window found from the blade's motion."),
         .addsTo = "attacks",
         .startsGroup = true,
         .run = [this] { addMovesFromClips(RuleKind::Attack); }});
    add({.id = workspace::commands::attacksCutTake,
         .text = tr("Cut into Attacks"),
         .menu = workspace::Menu::Add,
         .icon = "cut",
         .help = tr("Finds every strike in the selected clip, and makes a trimmed attack of each."),
         .run = [this] { cutTake(); },
         .enabled = [this] { return !playingClip().empty(); }});
    add({.id = "attacks.addGuard",
         .text = tr("Guard from Clip"),
         .menu = workspace::Menu::Add,
         .icon = "guard",
         .help = tr("Makes a guard of each selected clip, held where the weapon comes to rest."),
         .addsTo = "guards",
         .run = [this] { addMovesFromClips(RuleKind::Guard); }});
    add({.id = "attacks.addMirrored",
         .text = tr("Mirrored Copy"),
         .menu = workspace::Menu::Add,
         .icon = "mirror",
         .help = tr("Copies the attack or guard with left and right swapped."),
         .run = [this] { addMirrored(); },
         .enabled = [this] { return viewModel_.movePath().has_value(); }});
    const auto hasAttacks = [this] { return editor_.document().selectedIn("attacks").has_value(); };
    add({.id = "attacks.addCost",
         .text = tr("Cost"),
         .menu = workspace::Menu::Add,
         .icon = "healing",
         .help = tr("Makes the selected attacks cost a meter, such as stamina, which is added if there is none."),
         .run = [this] { addAmounts(tr("Add cost"), "costs"); },
         .enabled = hasAttacks});
    add({.id = "attacks.addDrain",
         .text = tr("Drain"),
         .menu = workspace::Menu::Add,
         .icon = "healing",
         .help = tr("Makes hits by the selected attacks drain the target's meter, such as poise."),
         .run = [this] { addAmounts(tr("Add drain"), "drains"); },
         .enabled = hasAttacks});
    add({.id = workspace::commands::attacksSuggest,
         .text = tr("Suggest Window"),
         .icon = "fix",
         .help = tr("Finds an attack's window, or a guard's hold, from the weapon's motion."),
         .run = [this] { suggest(); },
         .enabled = [this] { return viewModel_.movePath().has_value(); }});
}

void AttackCommands::addCellCommands() {
    const auto hasTable = [this] { return viewModel_.table() != nullptr; };
    const auto hasMoveRef = [this] { return viewModel_.table() != nullptr && !selectedMoveRefs().empty(); };
    add({.id = workspace::commands::attacksPut,
         .text = tr("Put in Selected Cells"),
         .icon = "attack",
         .help = tr("Puts the selected attacks, guards or clips in the selected cells."),
         .startsGroup = true,
         .run = [this] { edits_.assign(selectedCells(), selectedMoveRefs()); },
         .enabled = hasMoveRef});
    add({.id = workspace::commands::attacksFillEmpty,
         .text = tr("Fill Empty Cells"),
         .icon = "fill",
         .help = tr("Puts what is playing in every empty cell of this button."),
         .run = [this] { edits_.fillEmpty(selectedMoveRefs().front()); },
         .enabled = hasMoveRef});
    add({.id = diagonalsCommand,
         .text = tr("Show Diagonals"),
         .icon = "maximize",
         .help = tr("Gives the grid a column for each diagonal of the stick."),
         .run = [this] { viewModel_.setShowsDiagonals(!viewModel_.showsDiagonals()); },
         .enabled = hasTable,
         .checked = [this] { return viewModel_.showsDiagonals(); }});
    add({.id = workspace::commands::attacksInherit,
         .text = tr("Inherit"),
         .icon = "reset",
         .help = tr("Removes the selected cells' own rules, so that they inherit from more general rules."),
         .run = [this] { edits_.inherit(selectedCells()); },
         .enabled = hasTable});
    add({.id = workspace::commands::attacksClear,
         .text = tr("Clear Cells"),
         .icon = "delete",
         .help = tr("Makes the selected cells play nothing."),
         .run = [this] { edits_.clear(selectedCells()); },
         .enabled = hasTable});
}

std::vector<GridCell> AttackCommands::selectedCells() const {
    return panel_ ? panel_->grid().selectedCells() : std::vector<GridCell>();
}

std::vector<MoveRef> AttackCommands::selectedMoveRefs() const {
    std::vector<MoveRef> selected = panel_ ? panel_->browser().selectedMoveRefs() : std::vector<MoveRef>();
    if (selected.size() > 1) {
        return selected;
    }
    if (!viewModel_.clip().empty()) {
        return {{MoveRef::Source::Clip, viewModel_.clip()}};
    }
    if (viewModel_.movePath()) {
        return {{MoveRef::Source::Move, viewModel_.attack() ? viewModel_.attack()->name : viewModel_.guard()->name}};
    }
    return selected;
}

void AttackCommands::addMovesFromClips(RuleKind kind) {
    std::vector<MoveRef> clips = selectedMoveRefs();
    std::erase_if(clips, [](const MoveRef& moveRef) { return moveRef.source != MoveRef::Source::Clip; });
    const std::vector<std::string> all = viewModel_.resolvedLoadout().rig.clipNames();
    if (clips.empty() && all.empty()) {
        editor_.showStatus(tr("This character has no clips. Import a file with some."));
        return;
    }
    if (clips.empty()) {
        clips = {{MoveRef::Source::Clip,
                  authoring::suggestClip(editor_.document().project(), viewModel_.resolvedLoadout().rig, kind)}};
    }
    editor_.document().editAndSelect(
        kind == RuleKind::Attack ? tr("Add attack") : tr("Add guard"), [&](Project& project) {
            document::Selection added;
            for (const MoveRef& clip : clips) {
                added.push_back(Path(listKeyOf(kind)) /
                                (kind == RuleKind::Attack ? project.attacks.size() : project.guards.size()));
                authoring::addMove(project, viewModel_.resolvedLoadout(), kind, clip.name);
            }
            return added;
        });
}

std::string AttackCommands::playingClip() const {
    return viewModel_.attack() ? viewModel_.attack()->clip : viewModel_.clip();
}

void AttackCommands::cutTake() {
    Project cut = editor_.document().project();
    const std::size_t first = cut.attacks.size();
    const std::size_t count = authoring::cutTakeIntoAttacks(cut, viewModel_.resolvedLoadout(), playingClip()).size();
    if (count == 0) {
        editor_.showStatus(tr("The weapon does not move in this clip, so there is no strike to find."));
        return;
    }

    editor_.document().editAndSelect(tr("Cut clip into attacks"), [&](Project& project) {
        project.attacks = cut.attacks;
        return document::Selection{Path("attacks") / first};
    });
    editor_.showStatus(tr("Added %n attack(s), one for each strike.", nullptr, static_cast<int>(count)));
}

void AttackCommands::suggest() {
    const std::size_t index = viewModel_.movePath()->index(1);
    if (const Guard* guard = viewModel_.guard()) {
        const double hold = authoring::suggestHold(viewModel_.resolvedLoadout(), *guard);
        editor_.document().edit(tr("Suggest hold"), [&](Project& project) { project.guards.edit(index).hold = hold; });
        return;
    }
    const std::vector<HitWindow> strikes =
        authoring::suggestWindows(viewModel_.resolvedLoadout(), *viewModel_.attack());
    const std::vector<HitWindow> windows = authoring::withWeaponStrikes(*viewModel_.attack(), strikes);
    if (strikes.empty()) {
        editor_.showStatus(tr("The weapon does not move in this clip, so there is no strike to find."));
    } else if (windows == viewModel_.attack()->windows) {
        editor_.showStatus(tr("The window is already on the strike."));
    } else {
        editor_.document().edit(tr("Suggest window"),
                                [&](Project& project) { project.attacks.edit(index).windows = windows; });
    }
}

void AttackCommands::addAmounts(const QString& step, const char* key) {
    std::set<Path> lists;
    for (const Path& selected : editor_.document().selection()) {
        if (selected.key(0) == "attacks" && selected.hasIndex(1)) {
            lists.insert(selected.first(2) / key);
        }
    }
    Path added;
    editor_.document().edit(step, [&](Project& project) {
        for (const Path& list : lists) {
            added = document::addElement(project, list);
        }
    });
    if (lists.size() == 1) {
        editor_.reveal(added / "amount");
    } else if (!lists.empty()) {
        const MeterAmount& amount = *ConstValueRef(editor_.document().project()).find(added)->as<MeterAmount>();
        editor_.showStatus(tr("Added %1 %2 to %n attack(s).", nullptr, static_cast<int>(lists.size()))
                               .arg(controls::numberText(amount.amount), io::toQt(amount.meter)));
    }
}

void AttackCommands::addMirrored() {
    const Path path = *viewModel_.movePath();
    editor_.document().editAndSelect(tr("Add mirrored copy"), [&](Project& project) {
        const auto copyInto = [&](auto& moves) {
            auto copy = moves[path.index(1)];
            copy.name = uniqueName(project, path.parent(), io::toStd(tr("%1 mirrored").arg(io::toQt(copy.name))));
            copy.mirror = !copy.mirror;
            moves.add(copy);
            return document::Selection{path.parent() / (moves.size() - 1)};
        };
        return viewModel_.kind() == RuleKind::Attack ? copyInto(project.attacks) : copyInto(project.guards);
    });
}

} // namespace tiltyard::attacks
