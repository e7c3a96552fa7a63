#include "widgets/attacks/AttackCommands.h"

#include "core/analysis/attacks/NewMoves.h"
#include "core/analysis/attacks/SuggestTiming.h"
#include "core/io/Armoury.h"
#include "core/io/QtText.h"
#include "core/model/Names.h"
#include "widgets/attacks/CellGrid.h"
#include "widgets/attacks/ClipBrowser.h"
#include "widgets/attacks/Practice.h"
#include "widgets/attacks/TablePanel.h"
#include "widgets/document/Document.h"
#include "widgets/workspace/Editor.h"

#include <QAction>

namespace tiltyard {

AttackCommands::AttackCommands(Editor& editor, Practice& practice)
    : editor_(editor), practice_(practice), edits_(practice) {
    addTableCommands();
    addMoveCommands();
    addCellCommands();
    QObject::connect(&practice, &Practice::changed, &editor, [this] {
        editor_.action("attacks.suggest")
            ->setText(practice_.kind() == RuleKind::Guard ? tr("Suggest Hold") : tr("Suggest Window"));
        editor_.refreshCommands();
    });
}

void AttackCommands::setPanel(TablePanel* panel) {
    panel_ = panel;
}

void AttackCommands::add(Command command) {
    command.id.prepend("attacks.");
    command.workspace = "attacks";
    editor_.addCommand(std::move(command));
}

void AttackCommands::addTableCommands() {
    Document& document = editor_.document();
    const auto addAndSelect = [&document](const std::function<std::string(Project&)>& addOne) {
        document.editAndSelect(tr("Add table"), [&](Project& project) {
            const std::string name = addOne(project);
            return Selection{Path("tables") / project.tables.indexOf(name).value_or(0)};
        });
    };
    add({.id = "addTable",
         .text = tr("New Table"),
         .menu = Menu::Add,
         .icon = "attacks",
         .help = tr("Starts an empty table, for every weapon that has none."),
         .addsTo = "tables",
         .run = [addAndSelect] { addAndSelect(addTable); }});
    add({.id = "addArmoury",
         .text = tr("Built-in Sword and Table"),
         .menu = Menu::Add,
         .icon = "weapons",
         .help = tr("Adds the built-in sword with its attacks, guards and full table, for the mannequin."),
         .addsTo = "tables",
         .run = [addAndSelect] {
             addAndSelect([](Project& project) {
                 const std::string weapon = addArmouryWeapon(project, "sword");
                 return project.weapons.find(weapon)->table;
             });
         }});
    add({.id = "useTable",
         .text = tr("Give This Table to the Weapon"),
         .icon = "weapons",
         .help = tr("Makes the weapon that is being tried choose its attacks from this table."),
         .run =
             [this, &document] {
                 document.edit(tr("Give table to weapon"), [this](Project& project) {
                     project.weapons.edit(*project.weapons.indexOf(practice_.wielder().weapon)).table =
                         practice_.table()->name;
                 });
             },
         .enabled =
             [this, &document] {
                 const Weapon* weapon = document.project().weapons.find(practice_.wielder().weapon);
                 return weapon && practice_.table() && weapon->table != practice_.table()->name;
             }});
}

void AttackCommands::addMoveCommands() {
    add({.id = "addAttack",
         .text = tr("Attack from Clip"),
         .menu = Menu::Add,
         .icon = "attack",
         .help = tr("Makes an attack of each selected clip, with its window found from the blade's motion."),
         .addsTo = "attacks",
         .startsGroup = true,
         .run = [this] { makeMoves(RuleKind::Attack); }});
    add({.id = "addGuard",
         .text = tr("Guard from Clip"),
         .menu = Menu::Add,
         .icon = "guard",
         .help = tr("Makes a guard of each selected clip, held where the weapon comes to rest."),
         .addsTo = "guards",
         .run = [this] { makeMoves(RuleKind::Guard); }});
    add({.id = "addMirrored",
         .text = tr("Mirrored Copy"),
         .menu = Menu::Add,
         .icon = "mirror",
         .help = tr("Copies the attack or guard with left and right swapped."),
         .run = [this] { addMirrored(); },
         .enabled = [this] { return practice_.movePath().has_value(); }});
    add({.id = "suggest",
         .text = tr("Suggest Window"),
         .icon = "fix",
         .help = tr("Finds an attack's window, or a guard's hold, from the weapon's motion."),
         .run = [this] { suggest(); },
         .enabled = [this] { return practice_.movePath().has_value(); }});
}

void AttackCommands::addCellCommands() {
    const auto hasTable = [this] { return practice_.table() != nullptr; };
    const auto hasOffer = [this] { return practice_.table() != nullptr && !offers().empty(); };
    add({.id = "put",
         .text = tr("Put in Selected Cells"),
         .icon = "attack",
         .help = tr("Puts the selected attacks, guards or clips in the selected cells."),
         .startsGroup = true,
         .run = [this] { edits_.put(squares(), offers()); },
         .enabled = hasOffer});
    add({.id = "fillEmpty",
         .text = tr("Fill Empty Cells"),
         .icon = "fill",
         .help = tr("Puts what is playing in every empty cell of the table."),
         .run = [this] { edits_.fillEmpty(offers().front()); },
         .enabled = hasOffer});
    add({.id = "inherit",
         .text = tr("Inherit"),
         .icon = "reset",
         .help = tr("Removes the selected cells' own rules, so that more open rules fill them."),
         .run = [this] { edits_.inherit(squares()); },
         .enabled = hasTable});
    add({.id = "clear",
         .text = tr("Clear Cells"),
         .icon = "delete",
         .help = tr("Makes the selected cells play nothing."),
         .run = [this] { edits_.clear(squares()); },
         .enabled = hasTable});
}

std::vector<Square> AttackCommands::squares() const {
    return panel_ ? panel_->grid().selectedSquares() : std::vector<Square>();
}

std::vector<Offer> AttackCommands::offers() const {
    std::vector<Offer> selected = panel_ ? panel_->browser().selectedOffers() : std::vector<Offer>();
    if (selected.size() > 1) {
        return selected;
    }
    if (!practice_.clip().empty()) {
        return {{Offer::Source::Clip, practice_.clip()}};
    }
    if (practice_.movePath()) {
        return {{Offer::Source::Move, practice_.attack() ? practice_.attack()->name : practice_.guard()->name}};
    }
    return selected;
}

void AttackCommands::makeMoves(RuleKind kind) {
    std::vector<Offer> clips = offers();
    std::erase_if(clips, [](const Offer& offer) { return offer.source != Offer::Source::Clip; });
    const std::vector<std::string> all = practice_.kit().rig.clipNames();
    if (clips.empty() && all.empty()) {
        editor_.announce(tr("This character has no clips. Import a file with some."));
        return;
    }
    if (clips.empty()) {
        clips = {{Offer::Source::Clip, likeliestClip(editor_.document().project(), practice_.kit().rig, kind)}};
    }
    editor_.document().editAndSelect(
        kind == RuleKind::Attack ? tr("Add attack") : tr("Add guard"), [&](Project& project) {
            Selection added;
            for (const Offer& clip : clips) {
                added.push_back(Path(listKeyOf(kind)) /
                                (kind == RuleKind::Attack ? project.attacks.size() : project.guards.size()));
                addMove(project, practice_.kit(), kind, clip.name);
            }
            return added;
        });
}

void AttackCommands::suggest() {
    const std::size_t index = practice_.movePath()->index(1);
    if (const Guard* guard = practice_.guard()) {
        const double hold = suggestHold(practice_.kit(), *guard);
        editor_.document().edit(tr("Suggest hold"), [&](Project& project) { project.guards.edit(index).hold = hold; });
        return;
    }
    const std::vector<Window> windows = suggestWindows(practice_.kit(), *practice_.attack());
    if (windows.empty()) {
        editor_.announce(tr("The weapon does not move in this clip, so there is no strike to find."));
    } else if (windows == practice_.attack()->windows) {
        editor_.announce(tr("The window is already on the strike."));
    } else {
        editor_.document().edit(tr("Suggest window"),
                                [&](Project& project) { project.attacks.edit(index).windows = windows; });
    }
}

void AttackCommands::addMirrored() {
    const Path path = *practice_.movePath();
    editor_.document().editAndSelect(tr("Add mirrored copy"), [&](Project& project) {
        const auto copyInto = [&](auto& moves) {
            auto copy = moves[path.index(1)];
            copy.name = freeName(project, path.parent(), toStd(tr("%1 mirrored").arg(toQt(copy.name))));
            copy.mirror = !copy.mirror;
            moves.add(copy);
            return Selection{path.parent() / (moves.size() - 1)};
        };
        return practice_.kind() == RuleKind::Attack ? copyInto(project.attacks) : copyInto(project.guards);
    });
}

} // namespace tiltyard
