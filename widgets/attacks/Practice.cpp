#include "widgets/attacks/Practice.h"

#include "core/analysis/attacks/NewMoves.h"
#include "core/melee/SwingPath.h"
#include "core/model/Defaults.h"
#include "widgets/document/Document.h"
#include "widgets/scene/Preview.h"

#include <algorithm>
#include <array>

namespace tiltyard {
namespace {

std::optional<std::size_t> indexOfMove(const Project& project, RuleKind kind, const std::string& name) {
    return kind == RuleKind::Attack ? project.attacks.indexOf(name) : project.guards.indexOf(name);
}

} // namespace

Practice::Practice(Document& document, Preview& preview, QObject* parent)
    : QObject(parent), document_(document), preview_(preview) {
    kit_.emplace(kitProject_, kitModels_, Wielder{});
    connect(&document, &Document::selectionChanged, this, &Practice::followSelection);
    connect(&document, &Document::modelsChanged, this, &Practice::replan);
    connect(&document, &Document::replaced, this, [this] {
        tableIndex_ = 0;
        plan_ = {};
        move_.reset();
        clip_.clear();
        chosenOpponent_.reset();
    });
}

void Practice::begin() {
    active_ = true;
    preview_.rehearse([this](const Project&) {
        plan();
        return Rehearsal{drill_.project, drill_.scenario};
    });
    followSelection();
    playFromStart();
    const auto listed = [this](const char* list) { return document_.selectedIn(list).has_value(); };
    if (const auto path = movePath();
        path && std::ranges::none_of(std::array{"tables", "stances", "attacks", "guards"}, listed)) {
        document_.select(*path);
    }
}

void Practice::end() {
    active_ = false;
}

const Table* Practice::table() const {
    const Items<Table>& tables = document_.project().tables;
    return tableIndex_ < tables.size() ? &tables[tableIndex_] : nullptr;
}

void Practice::setWielder(const Wielder& wielder) {
    chosenWielder_ = wielder;
    replan();
}

void Practice::setPage(const Page& page) {
    if (page.kind != page_.kind) {
        chosenOpponent_.reset();
    }
    page_ = page;
    trySquare(square_);
}

void Practice::setAgainst(const std::string& move) {
    chosenOpponent_ = move;
    playFromStart();
}

void Practice::trySquare(const Square& square) {
    square_ = square;
    move_.reset();
    clip_.clear();
    playFromStart();
    if (table() != nullptr) {
        document_.select(movePath().value_or(Path("tables") / tableIndex_));
    }
}

void Practice::tryMove(const std::string& name) {
    move_ = name;
    clip_.clear();
    playFromStart();
    if (const auto path = movePath()) {
        document_.select(*path);
    }
}

void Practice::tryClip(const std::string& clip) {
    move_.reset();
    clip_ = clip;
    document_.clearSelection();
    playFromStart();
}

const Attack* Practice::attack() const {
    return kind() == RuleKind::Attack ? drill_.project.attacks.find(plan_.move) : nullptr;
}

const Guard* Practice::guard() const {
    return kind() == RuleKind::Guard ? drill_.project.guards.find(plan_.move) : nullptr;
}

std::optional<Path> Practice::movePath() const {
    const auto index = indexOfMove(document_.project(), kind(), plan_.move);
    return index && !preview_.halted() ? std::optional(Path(listKeyOf(kind())) / *index) : std::nullopt;
}

std::optional<double> Practice::clipTime() const {
    const double elapsed = preview_.time() - drill_.pressAt;
    if (const Guard* held = guard(); held && elapsed >= 0) {
        return std::min(elapsed, held->hold);
    }
    const Timing played = timing();
    const bool lasts = attack() != nullptr && elapsed >= -1e-6 && elapsed <= played.duration() + 1e-6;
    return lasts ? std::optional(played.clipTimeAt(elapsed)) : std::nullopt;
}

void Practice::scrubTo(double clipTime) {
    preview_.pause();
    preview_.seek(drill_.pressAt + (guard() ? std::min(clipTime, guard()->hold) : timing().elapsedAt(clipTime)));
}

Timing Practice::timing() const {
    return timingOf(drill_.project, kit(), plan_.move, square_.stance);
}

void Practice::followSelection() {
    if (!active_) {
        return;
    }
    const Project& project = document_.project();
    const auto tryOther = [this](RuleKind kind, const std::string& name) {
        if (kind != page_.kind) {
            page_ = {kind, kind == RuleKind::Attack ? std::optional(Physics::Ground) : std::nullopt};
            chosenOpponent_.reset();
        } else if (name == plan_.move) {
            return;
        }
        move_ = name;
        clip_.clear();
        playFromStart();
    };
    if (const auto attack = document_.selectedIn("attacks")) {
        tryOther(RuleKind::Attack, project.attacks[*attack].name);
    } else if (const auto guard = document_.selectedIn("guards")) {
        tryOther(RuleKind::Guard, project.guards[*guard].name);
    } else if (const auto stance = document_.selectedIn("stances")) {
        square_.stance = project.stances[*stance].name;
        playFromStart();
    } else if (const auto table = document_.selectedIn("tables"); table && *table != tableIndex_) {
        tableIndex_ = *table;
        plan_.table.clear();
        move_.reset();
        clip_.clear();
        playFromStart();
    }
}

void Practice::followTable() {
    const Items<Table>& tables = document_.project().tables;
    if (const auto same = tables.indexOf(plan_.table)) {
        tableIndex_ = *same;
        return;
    }
    tableIndex_ = std::min(tableIndex_, std::max<std::size_t>(tables.size(), 1) - 1);
    plan_.table = table() ? table()->name : "";
    chosenWielder_.reset();
    kitModels_ = {};
    // A new table is filled quickest for every state of the body at once.
    if (table() && table()->attacks.empty() && kind() == RuleKind::Attack) {
        page_.physics.reset();
    }
}

void Practice::followWielder() {
    const Project& project = document_.project();
    const bool current = project.characters == kitProject_.characters && project.weapons == kitProject_.weapons &&
                         document_.models() == kitModels_;
    if (current && chosenWielder_.value_or(plan_.wielder) == plan_.wielder) {
        return;
    }
    const auto gone = [](const auto& items, const std::string& name) { return !name.empty() && !items.find(name); };
    if (chosenWielder_ &&
        (gone(project.characters, chosenWielder_->character) || gone(project.weapons, chosenWielder_->weapon) ||
         gone(project.weapons, chosenWielder_->offhand))) {
        chosenWielder_.reset();
    }
    kitProject_ = project;
    kitModels_ = document_.models();
    plan_.wielder =
        chosenWielder_ ? *chosenWielder_ : likeliestWielder(project, kitModels_, table() ? *table() : Table{});
    kit_.emplace(project, kitModels_, plan_.wielder);
    ++kitRevision_;
}

void Practice::plan() {
    followTable();
    followWielder();
    Project project = document_.project();
    if (!project.stances.find(square_.stance)) {
        const Stance* usual = stanceOf(project, Actor{});
        square_.stance = usual ? usual->name : "";
    }
    // A move that is no longer there has been renamed, and is still selected, or else is gone.
    if (move_ && !indexOfMove(project, kind(), *move_)) {
        const auto renamed = document_.selectedIn(listKeyOf(kind()));
        move_.reset();
        if (renamed) {
            move_ = kind() == RuleKind::Attack ? project.attacks[*renamed].name : project.guards[*renamed].name;
        }
    }
    plan_.kind = kind();
    plan_.cell = cellOf(page_, square_);
    if (clip_.empty()) {
        plan_.move = move_.value_or(table() ? fillingOf(*table(), page_, square_).name : "");
    } else {
        plan_.move = addMove(project, kit(), kind(), clip_);
    }
    const RuleKind answer = kind() == RuleKind::Attack ? RuleKind::Guard : RuleKind::Attack;
    const bool usuallyAttacked = answer == RuleKind::Attack && table() != nullptr;
    plan_.against = chosenOpponent_.value_or(usuallyAttacked ? std::string(attackIn(*table(), {square_.stance})) : "");
    if (!indexOfMove(project, answer, plan_.against)) {
        plan_.against.clear();
    }
    drill_ = preview_.halted() ? Drill{} : drillOf(project, document_.models(), plan_);
    emit changed();
}

void Practice::replan() {
    if (active_) {
        preview_.refresh();
    }
}

void Practice::playFromStart() {
    if (active_) {
        preview_.refresh();
        preview_.restart();
        preview_.play();
    }
}

} // namespace tiltyard
