#include "widgets/attacks/AttacksViewModel.h"

#include "core/authoring/attacks/NewMoves.h"
#include "core/melee/SwingPath.h"
#include "core/model/Defaults.h"
#include "core/model/MoveGraph.h"
#include "widgets/document/Document.h"
#include "widgets/scene/Preview.h"

#include <algorithm>
#include <array>

namespace tiltyard::attacks {
namespace {

std::optional<std::size_t> indexOfMove(const Project& project, RuleKind kind, const std::string& name) {
    return kind == RuleKind::Attack ? project.attacks.indexOf(name) : project.guards.indexOf(name);
}

} // namespace

AttacksViewModel::AttacksViewModel(document::Document& document, scene::Preview& preview, QObject* parent)
    : QObject(parent), document_(document), preview_(preview) {
    resolvedLoadout_.emplace(loadoutProject_, loadoutModels_, Loadout{});
    connect(&document, &document::Document::selectionChanged, this, &AttacksViewModel::syncToSelection);
    connect(&document, &document::Document::modelsChanged, this, &AttacksViewModel::refreshPreview);
    connect(&document, &document::Document::replaced, this, [this] {
        tableIndex_ = 0;
        request_ = {};
        move_.reset();
        clip_.clear();
        chosenOpponent_.reset();
    });
}

void AttacksViewModel::activate() {
    active_ = true;
    preview_.showPreviewScenario([this](const Project&) {
        rebuildPreview();
        if (auto other = previewOverride_ && !preview_.halted() ? previewOverride_(request_) : std::nullopt) {
            movePreview_ = std::move(*other);
        }
        return scene::PreviewScenario{movePreview_.project, movePreview_.scenario};
    });
    syncToSelection();
    playFromStart();
    const auto listed = [this](const char* list) { return document_.selectedIn(list).has_value(); };
    if (const auto path = movePath(); path && std::ranges::none_of(std::array{"tables", "stances", "attacks", "guards",
                                                                              "meters", "reactions", "keyedClips"},
                                                                   listed)) {
        document_.select(*path);
    }
}

void AttacksViewModel::deactivate() {
    active_ = false;
}

const AttackTable* AttacksViewModel::table() const {
    const Items<AttackTable>& tables = document_.project().tables;
    return tableIndex_ < tables.size() ? &tables[tableIndex_] : nullptr;
}

void AttacksViewModel::setLoadout(const Loadout& newLoadout) {
    chosenLoadout_ = newLoadout;
    refreshPreview();
}

void AttacksViewModel::setSlice(const TableSlice& newSlice) {
    if (newSlice.kind != slice_.kind) {
        chosenOpponent_.reset();
    }
    slice_ = newSlice;
    playCell(currentCell_);
}

TableSlice AttacksViewModel::sliceFor(RuleKind newKind) const {
    return newKind == RuleKind::Attack ? TableSlice{newKind, MovementMode::Ground, slice_.button} : TableSlice{newKind};
}

void AttacksViewModel::setKind(RuleKind newKind) {
    setSlice(sliceFor(newKind));
}

std::size_t AttacksViewModel::movementCount() const {
    return showsDiagonals_ ? allValues<Movement>().size() : basicMovements.size();
}

void AttacksViewModel::setShowsDiagonals(bool shown) {
    showsDiagonals_ = shown;
    if (!shown) {
        currentCell_.movement = movementOf(stickOf(currentCell_.movement));
    }
    refreshPreview();
}

void AttacksViewModel::setOpponent(const std::optional<previews::OpponentAction>& action) {
    chosenOpponent_ = action;
    playFromStart();
}

void AttacksViewModel::setOpponentBody(const previews::OpponentBody& body) {
    request_.opponentBody = body;
    refreshPreview();
}

void AttacksViewModel::playCell(const GridCell& gridCell) {
    currentCell_ = gridCell;
    move_.reset();
    clip_.clear();
    playFromStart();
    if (table() != nullptr) {
        document_.select(movePath().value_or(Path("tables") / tableIndex_));
    }
}

void AttacksViewModel::playMove(const std::string& name) {
    move_ = name;
    clip_.clear();
    playFromStart();
    if (const auto path = movePath()) {
        document_.select(*path);
    }
}

void AttacksViewModel::playClip(const std::string& clip) {
    move_.reset();
    clip_ = clip;
    document_.clearSelection();
    playFromStart();
}

const Attack* AttacksViewModel::attack() const {
    return kind() == RuleKind::Attack ? movePreview_.project.attacks.find(request_.move) : nullptr;
}

const Guard* AttacksViewModel::guard() const {
    return kind() == RuleKind::Guard ? movePreview_.project.guards.find(request_.move) : nullptr;
}

std::optional<Path> AttacksViewModel::movePath() const {
    const auto index = indexOfMove(document_.project(), kind(), request_.move);
    return index && !preview_.halted() ? std::optional(Path(listKeyOf(kind())) / *index) : std::nullopt;
}

double AttacksViewModel::clipTime() const {
    const double elapsed = movePreview_.elapsedAt(preview_.time());
    if (const Guard* held = guard()) {
        return std::min(elapsed, held->hold);
    }
    return attack() ? timing().clipTimeAt(elapsed) : 0;
}

void AttacksViewModel::scrubTo(double clipTime) {
    preview_.pause();
    preview_.seek(movePreview_.timeAt(guard() ? std::min(clipTime, guard()->hold) : timing().elapsedAt(clipTime)));
}

melee::AttackTiming AttacksViewModel::timing() const {
    return previews::timingOf(movePreview_.project, resolvedLoadout(), request_.move, currentCell_.stance);
}

void AttacksViewModel::syncToSelection() {
    if (!active_) {
        return;
    }
    const Project& project = document_.project();
    const auto playOther = [this](RuleKind kind, const std::string& name) {
        if (kind != slice_.kind) {
            slice_ = sliceFor(kind);
            chosenOpponent_.reset();
        } else if (name == request_.move) {
            return;
        }
        move_ = name;
        clip_.clear();
        playFromStart();
    };
    if (const auto attack = document_.selectedIn("attacks")) {
        chooseCharacterWith(project.attacks[*attack].clip);
        playOther(RuleKind::Attack, project.attacks[*attack].name);
    } else if (const auto guard = document_.selectedIn("guards")) {
        playOther(RuleKind::Guard, project.guards[*guard].name);
    } else if (const auto reaction = document_.selectedIn("reactions")) {
        if (const Attack* played = project.attacks.find(project.reactions[*reaction].attack)) {
            playOther(RuleKind::Attack, played->name);
        }
    } else if (const auto keyed = document_.selectedIn("keyedClips")) {
        playKeyedClip(project.keyedClips[*keyed].name);
    } else if (const auto stance = document_.selectedIn("stances")) {
        currentCell_.stance = project.stances[*stance].name;
        playFromStart();
    } else if (const auto table = document_.selectedIn("tables"); table && *table != tableIndex_) {
        tableIndex_ = *table;
        request_.table.clear();
        move_.reset();
        clip_.clear();
        playFromStart();
    }
}

void AttacksViewModel::playKeyedClip(const std::string& clip) {
    if (attack() && attack()->clip == clip) {
        return;
    }
    const Items<Attack>& attacks = document_.project().attacks;
    const auto user = std::ranges::find(attacks, clip, &Attack::clip);
    slice_ = kind() == RuleKind::Attack ? slice_ : sliceFor(RuleKind::Attack);
    move_ = user == attacks.end() ? std::nullopt : std::optional(user->name);
    clip_ = move_ ? std::string() : clip;
    chooseCharacterWith(clip);
    playFromStart();
}

void AttacksViewModel::setPreviewMaker(PreviewMaker make) {
    previewMaker_ = std::move(make);
    refreshPreview();
}

void AttacksViewModel::chooseCharacterWith(const std::string& clip) {
    const Items<Character>& characters = document_.project().characters;
    const auto owner = std::ranges::find_if(characters, [&](const Character& character) {
        return Rig(character, document_.models()).originOf(clip).clip != nullptr;
    });
    if (!resolvedLoadout().rig.originOf(clip).clip && owner != characters.end()) {
        chosenLoadout_ = Loadout{owner->name, loadout().weapon, loadout().offhand};
    }
}

void AttacksViewModel::syncTable() {
    const Items<AttackTable>& tables = document_.project().tables;
    if (const auto same = tables.indexOf(request_.table)) {
        tableIndex_ = *same;
        return;
    }
    tableIndex_ = std::min(tableIndex_, std::max<std::size_t>(tables.size(), 1) - 1);
    request_.table = table() ? table()->name : "";
    chosenLoadout_.reset();
    loadoutModels_ = {};
    // A new table is quickest to fill for all movement modes at once.
    if (table() && table()->attacks.empty() && kind() == RuleKind::Attack) {
        slice_.physics.reset();
    }
}

void AttacksViewModel::syncLoadout() {
    const Project& project = document_.project();
    const bool current = project.characters == loadoutProject_.characters &&
                         project.weapons == loadoutProject_.weapons && document_.models() == loadoutModels_;
    if (current && chosenLoadout_.value_or(request_.loadout) == request_.loadout) {
        return;
    }
    const auto gone = [](const auto& items, const std::string& name) { return !name.empty() && !items.find(name); };
    if (chosenLoadout_ &&
        (gone(project.characters, chosenLoadout_->character) || gone(project.weapons, chosenLoadout_->weapon) ||
         gone(project.weapons, chosenLoadout_->offhand))) {
        chosenLoadout_.reset();
    }
    loadoutProject_ = project;
    loadoutModels_ = document_.models();
    request_.loadout =
        chosenLoadout_ ? *chosenLoadout_ : bestLoadoutFor(project, loadoutModels_, table() ? *table() : AttackTable{});
    resolvedLoadout_.emplace(project, loadoutModels_, request_.loadout);
    ++loadoutRevision_;
}

void AttacksViewModel::syncOpponent(const Project& project) {
    using Kind = previews::OpponentAction::Kind;
    std::optional<std::string>& character = request_.opponentBody.character;
    if (character && !character->empty() && !project.characters.find(*character)) {
        character.reset();
    }
    if (chosenOpponent_ && !chosenOpponent_->move.empty() &&
        !indexOfMove(project, chosenOpponent_->kind == Kind::Attack ? RuleKind::Attack : RuleKind::Guard,
                     chosenOpponent_->move)) {
        chosenOpponent_.reset();
    }
    const melee::AttackTiming own = previews::timingOf(project, resolvedLoadout(), request_.move, currentCell_.stance);
    const bool defends = kind() == RuleKind::Guard || (own.windows().empty() && previews::protectingWindowOf(own));
    const std::string usual(table() ? attackIn(*table(), {currentCell_.stance}) : "");
    request_.opponent =
        chosenOpponent_.value_or(defends && project.attacks.find(usual) ? previews::OpponentAction{Kind::Attack, usual}
                                                                        : previews::OpponentAction{});
}

void AttacksViewModel::rebuildPreview() {
    syncTable();
    syncLoadout();
    Project project = document_.project();
    if (std::ranges::count(buttonsOf(project), slice_.button) == 0) {
        slice_.button = attackButton;
    }
    if (!project.stances.find(currentCell_.stance)) {
        const Stance* defaultStance = stanceOf(project, Actor{});
        currentCell_.stance = defaultStance ? defaultStance->name : "";
    }
    // A missing move was either renamed, in which case it is still selected, or deleted.
    if (move_ && !indexOfMove(project, kind(), *move_)) {
        const auto renamed = document_.selectedIn(listKeyOf(kind()));
        move_.reset();
        if (renamed) {
            move_ = kind() == RuleKind::Attack ? project.attacks[*renamed].name : project.guards[*renamed].name;
        }
    }
    if (const auto keyed = document_.selectedIn("keyedClips"); keyed && !clip_.empty()) {
        clip_ = project.keyedClips[*keyed].name; // It may have been renamed.
    }
    request_.kind = kind();
    request_.cell = cellOf(slice_, currentCell_);
    if (clip_.empty()) {
        request_.move = move_.value_or(table() ? resolveCell(*table(), slice_, currentCell_).name : "");
    } else {
        request_.move = authoring::addMove(project, resolvedLoadout(), kind(), clip_);
    }
    syncOpponent(project);
    movePreview_ = preview_.halted() ? previews::MovePreview{} : previewMaker_(project, document_.models(), request_);
    emit changed();
}

void AttacksViewModel::refreshPreview() {
    if (active_) {
        preview_.refresh();
    }
}

void AttacksViewModel::playFromStart() {
    if (active_) {
        preview_.refresh();
        preview_.restart();
        preview_.play();
    }
}

} // namespace tiltyard::attacks
