#include "core/previews/ComboPreview.h"

#include "core/melee/actions/ActiveAttack.h"
#include "core/melee/reasons/PressReasons.h"
#include "core/model/Defaults.h"
#include "core/model/Names.h"
#include "core/sim/Simulate.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace tiltyard::previews {
namespace {

/// A rate near 0 or a loop of automatic links would play for ever.
constexpr double maxLinkPathSeconds = 30;

/// Replaces the opponent with an unarmed mannequin whose guard blocks everything, and whose blow lands at once.
void addSparringPartner(MovePreview& preview) {
    Project& project = preview.project;
    const auto freeName = [&](const char* list) { return uniqueName(project, Path(list), "sparring"); };
    const HitWindow window{.from = 0.38, .to = 0.55, .hitbox = Hitbox{.joint = "rightHand", .radius = 0.9}};
    const std::string attack =
        project.attacks
            .add(
                {.name = freeName("attacks"), .clip = "slash", .windows = std::vector{window}, .trimFrom = window.from})
            .name;
    const std::string guard = project.guards.add({.name = freeName("guards"), .clip = "guardFront", .arc = 360}).name;
    const std::string table = project.tables.add({freeName("tables"), {{.attack = attack}}, {{.guard = guard}}}).name;
    Character partner = mannequin();
    partner.name = freeName("characters");
    partner.table = table;
    project.characters.add(partner);

    const auto index = preview.scenario.actors.indexOf(previewOpponentName);
    Actor& opponent = index ? preview.scenario.actors.edit(*index)
                            : preview.scenario.actors.add({.position = {0, 0, 1.2}, .yaw = 180});
    opponent = {.name = std::string(previewOpponentName),
                .character = partner.name,
                .position = horizontal(opponent.position),
                .yaw = opponent.yaw,
                .health = 1e6};
}

/// Plays the path tick by tick as a player would, and writes what it presses into the scenario's scripts.
class LinkPathPlayer {
public:
    LinkPathPlayer(ComboPreview& combo, const ModelSet& models, std::span<const LinkIndex> path, bool hasPartner)
        : combo_(combo), worldDef_(combo.preview.project, models, combo.preview.scenario), path_(path),
          hasPartner_(hasPartner), world_(sim::startWorld(worldDef_)), firstPressAt_(combo.preview.pressAt) {}

    void run() {
        bool busy = true;
        while (world_.time < maxLinkPathSeconds && (busy || world_.time <= firstPressAt_ + tickLength())) {
            if (following()) {
                steer();
            } else if (fighter().controls.move != Vec2(0)) {
                send(previewFighterName, {.move = Move(Movement::Still)});
            }
            for (const Event& event : sim::step(worldDef_, world_, std::exchange(inputs_, {}))) {
                if (const auto* swing = event.as<SwingEvent>(); swing && event.actor == previewFighterName) {
                    noteSwing(swing->attack, event.t);
                } else if (event.kind() == EventKind::Hit && event.actor == previewFighterName) {
                    noteHit(event.t);
                }
            }
            busy = action().swing || action().stunnedAt(world_.time) ||
                   (action().blockedSwing && following() && linkIsAhead());
        }
        if (following()) {
            combo_.failure = whyNotTaken();
        }
        combo_.preview.scenario.duration = world_.time + 0.7;
    }

private:
    const sim::Body& fighter() const { return *world_.find(previewFighterName); }
    const melee::ActionState& action() const { return fighter().fighter->action; }
    const Attack& source() const { return worldDef_.project().attacks[path_[combo_.linksTaken].attack]; }
    const Link& link() const { return source().links[path_[combo_.linksTaken].link]; }
    bool following() const { return combo_.linksTaken < path_.size() && combo_.failure.empty(); }
    double tickLength() const { return 1.0 / worldDef_.settings().tickRate; }

    const melee::Swing* currentSwing() const {
        return action().swing ? &*action().swing : action().blockedSwing ? &*action().blockedSwing : nullptr;
    }

    melee::ActiveAttack currentAttack() const {
        const melee::MoveSet* moveSet = worldDef_.combatAssets().moveSetOf(fighter().actor());
        return moveSet && currentSwing() ? melee::activeAttackOf(*moveSet, *currentSwing(), action().clock)
                                         : melee::ActiveAttack{};
    }

    /// Null if the link lies outside the played clip.
    const melee::TimedLink* timedLinkOf(const melee::ActiveAttack& active) const {
        const auto found =
            std::ranges::find(active.timing->links(), path_[combo_.linksTaken].link, &melee::TimedLink::index);
        return found == active.timing->links().end() ? nullptr : &*found;
    }

    bool linkIsAhead() const {
        const melee::ActiveAttack active = currentAttack();
        const melee::TimedLink* timed = active ? timedLinkOf(active) : nullptr;
        return timed && world_.time <= active.timeAt(timed->closes);
    }

    void send(std::string_view actor, ScriptStep step) {
        step.at = world_.time;
        Items<Actor>& actors = combo_.preview.scenario.actors;
        actors.edit(*actors.indexOf(actor)).script.push_back(step);
        inputs_.push_back({std::string(actor), std::move(step)});
    }

    void steerPartner(const melee::ActiveAttack& active) {
        const bool blocks = link().after == LinkCondition::Blocked;
        if (world_.find(previewOpponentName)->controls.block != blocks) {
            send(previewOpponentName, {.block = blocks});
        }
        if (active && link().after == LinkCondition::Parry && active.isProtectedAt(WindowKind::Parry, world_.time) &&
            !std::exchange(progress_.partnerAttacked, true)) {
            send(previewOpponentName, {.attack = true});
        }
    }

    void steer() {
        const melee::ActiveAttack active = currentAttack();
        if (hasPartner_) {
            steerPartner(active);
        }
        if (!active) {
            return;
        }
        const melee::TimedLink* timed = timedLinkOf(active);
        progress_.hadContact = !link().after || currentSwing()->contacts.has(*link().after);
        const double early =
            link().button.empty() ? tickLength() : std::min<double>(tickLength(), worldDef_.settings().inputBuffer);
        const bool due =
            timed && progress_.hadContact && world_.time + early >= active.timeAt(timed->opens) - melee::timeEpsilon;
        if (due && !progress_.pressedAt) {
            progress_.pressedAt = world_.time;
            send(previewFighterName, {.move = Move(link().movement.value_or(Movement::Still)), .press = link().button});
        } else if (!progress_.pressedAt && fighter().controls.move != Vec2(0)) {
            send(previewFighterName, {.move = Move(Movement::Still)});
        }
    }

    void noteSwing(const std::string& attack, double t) {
        if (!std::exchange(started_, true) || !following()) {
            return;
        }
        if (attack != link().attack) {
            combo_.failure = say(TY_TEXT("Combo", "%1 came first"), attack);
            return;
        }
        progress_ = {};
        if (++combo_.linksTaken < path_.size()) {
            combo_.preview.pressAt = t;
        }
    }

    /// The preview's pauses are those of the move that the last link leaves.
    void noteHit(double t) {
        if (combo_.linksTaken + 1 == path_.size() && following() && source().hitStop > 0) {
            combo_.preview.pauses.push_back({combo_.preview.elapsedAt(t), source().hitStop});
        }
    }

    Message whyNotTaken() const {
        const std::vector<melee::PressRecord>& history = fighter().fighter->pressHistory;
        const double rate = worldDef_.settings().tickRate;
        if (!started_) {
            return say(TY_TEXT("Combo", "%1 did not start"), source().name);
        }
        if (progress_.pressedAt && !history.empty() && history.back().t >= *progress_.pressedAt - sim::tickTolerance) {
            return melee::explainPress(history.back().result, rate);
        }
        if (link().after && !progress_.hadContact) {
            return melee::explainPress(
                {.kind = melee::PressResult::Kind::NeedsContact, .name = link().attack, .condition = *link().after},
                rate);
        }
        return say(TY_TEXT("Combo", "the link to %1 was not taken"), link().attack);
    }

    /// Towards the next link.
    struct Progress {
        bool hadContact = false;
        bool partnerAttacked = false;
        std::optional<double> pressedAt;
    };

    ComboPreview& combo_;
    const sim::WorldDef worldDef_;
    std::span<const LinkIndex> path_;
    bool hasPartner_;
    sim::World world_;
    double firstPressAt_;
    std::vector<sim::LiveInput> inputs_;
    bool started_ = false;
    Progress progress_;
};

} // namespace

bool isLinkPath(const Project& project, std::span<const LinkIndex> path) {
    const Link* previous = nullptr;
    for (const auto& [attack, link] : path) {
        if (attack >= project.attacks.size() || link >= project.attacks[attack].links.size() ||
            (previous && previous->attack != project.attacks[attack].name)) {
            return false;
        }
        previous = &project.attacks[attack].links[link];
    }
    return previous && project.attacks.find(previous->attack);
}

ComboPreview makeComboPreview(const Project& project, const ModelSet& models, MovePreviewRequest request,
                              std::span<const LinkIndex> path) {
    request.kind = RuleKind::Attack;
    request.cell = {.stance = request.cell.stance};
    request.move = project.attacks[path.front().attack].name;
    MovePreview single = makeMovePreview(project, models, request);
    ComboPreview combo{{std::move(single.project), std::move(single.scenario), single.pressAt}};
    Items<Actor>& actors = combo.preview.scenario.actors;
    // An opponent's attack is timed for a single move, and would cut the combo short.
    for (std::size_t i = 0; i < actors.size(); ++i) {
        std::erase_if(actors.edit(i).script, [](const ScriptStep& step) { return step.attack; });
    }
    actors.edit(*actors.indexOf(previewFighterName)).script = {{.at = combo.preview.pressAt, .attack = true}};
    const bool needsPartner = std::ranges::any_of(path, [&](const LinkIndex& index) {
        return project.attacks[index.attack].links[index.link].after.value_or(LinkCondition::Hit) != LinkCondition::Hit;
    });
    if (needsPartner) {
        addSparringPartner(combo.preview);
    }
    LinkPathPlayer(combo, models, path, needsPartner).run();
    for (std::size_t i = 0; i < actors.size(); ++i) {
        std::ranges::stable_sort(actors.edit(i).script, {}, &ScriptStep::at);
    }
    return combo;
}

} // namespace tiltyard::previews
