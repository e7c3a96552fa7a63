#include "tests/core/melee/oracle/ReferenceDuel.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

namespace tiltyard::test {
namespace {

constexpr double duelStep = 1e-4;

struct PlanLine {
    Vec2 a{0};
    Vec2 b{0};
};

double planDistance(const Vec2& point, const PlanLine& line) {
    const double x = line.b.x - line.a.x;
    const double y = line.b.y - line.a.y;
    const double part = std::clamp(((point.x - line.a.x) * x + (point.y - line.a.y) * y) / (x * x + y * y), 0.0, 1.0);
    return std::hypot(line.a.x + x * part - point.x, line.a.y + y * part - point.y);
}

double planDistance(const PlanLine& p, const PlanLine& q) {
    const auto isLeft = [](const PlanLine& line, const Vec2& point) {
        return (line.b.x - line.a.x) * (point.y - line.a.y) > (line.b.y - line.a.y) * (point.x - line.a.x);
    };
    if (isLeft(p, q.a) != isLeft(p, q.b) && isLeft(q, p.a) != isLeft(q, p.b)) {
        return 0;
    }
    return std::min({planDistance(p.a, q), planDistance(p.b, q), planDistance(q.a, p), planDistance(q.b, p)});
}

struct PlayingMove {
    const Attack* attack = nullptr;
    std::string button;
    bool charging = false;
    double clip = 0;
    double waited = 0;
    bool blocked = false; ///< It has ended, and runs on only for its links.
    std::set<LinkCondition> met;
    std::set<const HitWindow*> spent; ///< Strikes that have hit, and cues that were sent.
    std::set<const HitWindow*> evaded;

    const HitWindow* open(WindowKind kind) const {
        for (const HitWindow& window : *attack->windows) {
            if (!blocked && window.kind == kind && clip >= window.from && clip <= window.to) {
                return &window;
            }
        }
        return nullptr;
    }

    /// Real seconds until a clip time, if the button stays as it is.
    double secondsUntil(double time) const {
        const bool waits = charging && clip <= attack->charge->at && time > attack->charge->at;
        return (time - clip) / attack->rate + (waits ? attack->charge->full - waited : 0);
    }

    void advance() {
        if (charging && clip >= attack->charge->at && waited < attack->charge->full) {
            waited += duelStep;
        } else if (charging && clip < attack->charge->at) {
            clip = std::min(attack->charge->at, clip + attack->rate * duelStep);
        } else {
            clip += attack->rate * duelStep;
        }
    }
};

struct WaitingPress {
    std::string button;
    double age = 0;
};

struct Duellist {
    const Actor* actor = nullptr;
    std::size_t stepsTaken = 0;
    std::set<std::string> down;
    bool block = false;
    bool guardUp = false;
    std::vector<WaitingPress> presses;
    std::optional<PlayingMove> move;
    double stun = 0;
    double hitStop = 0;
    double meter = 0;
    double sinceLoss = 0;
    bool spentMeter = false;

    bool isBusy() const { return move && !move->blocked; }
    const HitWindow* open(WindowKind kind) const { return move ? move->open(kind) : nullptr; }
    Vec2 place() const { return {actor->position.x, actor->position.z}; }

    PlanLine blade() const {
        const double yaw = glm::radians(actor->yaw - 90 + 180 * move->clip);
        const Vec2 direction(std::sin(yaw), std::cos(yaw));
        return {place() + direction * 0.3, place() + direction * 1.5};
    }

    bool faces(const Duellist& other, double arc) const {
        const Vec2 way = other.place() - place();
        return std::abs(std::remainder(glm::degrees(std::atan2(way.x, way.y)) - actor->yaw, 360)) <= arc / 2;
    }
};

class Duel {
public:
    Duel(const Project& project, double margin) : project_(project), meter_(project.meters[0]), margin_(margin) {
        for (std::size_t i = 0; i < 2; ++i) {
            duellists_[i].actor = &project.scenarios[0].actors[i];
            duellists_[i].meter = meter_.max;
        }
    }

    DuelLog run() {
        for (int step = 0; t_ < project_.scenarios[0].duration; t_ = ++step * duelStep) {
            for (Duellist& each : duellists_) {
                takeInput(each);
                act(each);
            }
            if (!clash()) {
                strike(duellists_[0], duellists_[1]);
                strike(duellists_[1], duellists_[0]);
            }
            for (Duellist& each : duellists_) {
                advance(each);
            }
        }
        return log_;
    }

private:
    void note(const Duellist& by, EventKind kind, std::string_view detail = {}, double damage = 0) {
        log_[{by.actor->name, kind}].push_back({t_, std::string(detail), damage});
    }

    void takeInput(Duellist& it) const {
        const std::vector<ScriptStep>& script = it.actor->script;
        for (; it.stepsTaken < script.size() && script[it.stepsTaken].at <= t_; ++it.stepsTaken) {
            const ScriptStep& step = script[it.stepsTaken];
            it.block = step.block.value_or(it.block);
            const std::string pressed = step.press + step.hold;
            it.down.erase(step.release + step.press);
            if (!step.hold.empty()) {
                it.down.insert(step.hold);
            }
            if (!pressed.empty()) {
                std::erase_if(it.presses, [&](const WaitingPress& press) { return press.button == pressed; });
                it.presses.push_back({pressed});
            }
        }
        if (it.move && it.move->charging && !it.move->blocked && !it.down.contains(it.move->button)) {
            it.move->charging = false;
        }
    }

    /// Whether that emptied the meter.
    static bool lose(Duellist& it, const std::vector<MeterAmount>& amounts, double scale = 1) {
        if (amounts.empty()) {
            return false;
        }
        const bool had = it.meter > 0;
        it.meter = std::max(0.0, it.meter - amounts[0].amount * scale);
        it.sinceLoss = 0;
        return had && it.meter == 0;
    }

    static bool canPay(const Duellist& it, const Attack& attack) {
        return attack.costs.empty() || attack.costs[0].amount <= it.meter;
    }

    void end(Duellist& it, std::string_view outcome = {}) {
        if (it.isBusy()) {
            note(it, EventKind::SwingEnd,
                 !outcome.empty()                            ? outcome
                 : it.move->met.contains(LinkCondition::Hit) ? "hit"
                                                             : "miss");
        }
        it.move.reset();
    }

    void play(Duellist& it, const Attack& attack, const std::string& button) {
        it.move = PlayingMove{&attack, button, attack.charge && it.down.contains(button)};
        it.guardUp = false;
        note(it, EventKind::Swing, attack.name);
    }

    void choose(Duellist& it, const Attack& attack, const std::string& button) {
        end(it);
        it.stun = 0;
        // A cost that became payable within the last step takes all that there is.
        const bool takesAll = !attack.costs.empty() && it.meter - attack.costs[0].amount < meter_.regen * duelStep;
        it.spentMeter = lose(it, attack.costs, takesAll ? 2 : 1) || it.spentMeter;
        play(it, attack, button);
    }

    void playOnEmpty(Duellist& it) {
        if (!meter_.onEmpty.empty()) {
            end(it, "interrupted");
            it.spentMeter = false;
            play(it, *project_.attacks.find(meter_.onEmpty), {});
        }
    }

    /// Takes a link, or else returns the buttons whose presses wait for one.
    std::set<std::string> tryLinks(Duellist& it) {
        std::set<std::string> waiting;
        if (!it.move || (it.stun > 0 && !it.move->blocked)) {
            return waiting;
        }
        for (const Link& link : it.move->attack->links) {
            const auto press = std::ranges::find(it.presses, link.button, &WaitingPress::button);
            const bool pressed = press != it.presses.end();
            const bool met = link.after ? it.move->met.contains(*link.after) : true;
            if (!met || (it.move->blocked && link.after != LinkCondition::Blocked) || it.move->clip > link.to ||
                (!pressed && !link.button.empty())) {
                continue;
            }
            const Attack& next = *project_.attacks.find(link.attack);
            if (it.move->clip < link.from) {
                if (pressed && press->age + it.move->secondsUntil(link.from) <= project_.settings.inputBuffer) {
                    waiting.insert(link.button);
                }
            } else if (canPay(it, next)) {
                const std::string button = pressed ? link.button : it.move->button;
                if (pressed) {
                    it.presses.clear();
                }
                choose(it, next, button);
                return {};
            }
        }
        return waiting;
    }

    void tryTable(Duellist& it, const std::set<std::string>& waiting) {
        if (it.presses.empty() || it.stun > 0 ||
            (it.isBusy() && it.move->clip < it.move->attack->cancelFrom.value_or(1))) {
            return;
        }
        for (std::size_t i = it.presses.size(); i-- > 0;) {
            const std::string button = it.presses[i].button;
            const Attack& attack = *project_.attacks.find(
                std::ranges::find(project_.tables[0].attacks, button, &AttackRule::button)->attack);
            if (!waiting.contains(button) && canPay(it, attack)) {
                it.presses.clear();
                choose(it, attack, button);
                return;
            }
        }
        std::erase_if(it.presses, [&](const WaitingPress& press) { return !waiting.contains(press.button); });
    }

    void act(Duellist& it) {
        if (it.hitStop > 0) {
            return;
        }
        std::erase_if(it.presses, [&](const WaitingPress& press) { return press.age > project_.settings.inputBuffer; });
        if (it.isBusy()) {
            for (const HitWindow& window : *it.move->attack->windows) {
                if (window.kind == WindowKind::Cue && it.move->clip >= window.from &&
                    it.move->spent.insert(&window).second) {
                    note(it, EventKind::Cue, window.name);
                }
            }
        }
        const std::set<std::string> waiting = tryLinks(it);
        if (it.move && it.move->clip >= 1) {
            end(it);
        }
        if (!it.isBusy() && it.spentMeter) {
            playOnEmpty(it);
        }
        tryTable(it, waiting);
        it.guardUp = it.block && !it.isBusy() && (it.guardUp || it.stun <= 0);
    }

    void stopByBlock(Duellist& it) {
        note(it, EventKind::SwingEnd, "blocked");
        it.move->blocked = true;
        it.move->met.insert(LinkCondition::Blocked);
        it.stun = std::max(it.stun, it.move->attack->recoil);
    }

    bool bladesMeet(const Duellist& red, const Duellist& blue) const {
        return red.open(WindowKind::Strike) && blue.open(WindowKind::Strike) &&
               planDistance(red.blade(), blue.blade()) <= project_.settings.blockDistance + margin_;
    }

    bool reachesBody(const Duellist& by, const Duellist& target) const {
        const HitWindow* window = by.open(WindowKind::Strike);
        return window && !by.move->spent.contains(window) && planDistance(target.place(), by.blade()) <= 0.27 + margin_;
    }

    /// Contacts within a millisecond are one instant, in which a block comes first.
    bool bladesMeetWithAHit() const {
        const auto hits = [this](const Duellist& by, const Duellist& target) {
            return reachesBody(by, target) && !target.open(WindowKind::Invulnerable);
        };
        if (!hits(duellists_[0], duellists_[1]) && !hits(duellists_[1], duellists_[0])) {
            return false;
        }
        std::array<Duellist, 2> later = duellists_;
        for (int step = 0; step < 10 && !bladesMeet(later[0], later[1]); ++step) {
            advance(later[0]);
            advance(later[1]);
        }
        return bladesMeet(later[0], later[1]);
    }

    /// Two open windows block each other.
    bool clash() {
        if (!bladesMeet(duellists_[0], duellists_[1]) && !bladesMeetWithAHit()) {
            return false;
        }
        for (std::size_t i = 0; i < 2; ++i) {
            note(duellists_[i], EventKind::Block);
            stopByBlock(duellists_[i]);
            duellists_[i].stun = std::max(duellists_[i].stun, duellists_[1 - i].move->attack->blockStun);
        }
        return true;
    }

    void strike(Duellist& by, Duellist& target) {
        if (!reachesBody(by, target)) {
            return;
        }
        const HitWindow* window = by.open(WindowKind::Strike);
        const Attack& attack = *by.move->attack;
        const double charge =
            attack.charge ? 1 + (attack.charge->damageScale - 1) * by.move->waited / attack.charge->full : 1;
        const double damage = 20 * window->damageScale * charge;
        const HitWindow* parry = target.open(WindowKind::Parry);
        if (target.open(WindowKind::Invulnerable)) {
            if (!by.move->evaded.contains(window) || !target.move->evaded.contains(nullptr)) {
                note(by, EventKind::Evade);
            }
            by.move->evaded.insert(window);
            target.move->evaded.insert(nullptr);
        } else if (parry && target.faces(by, parry->arc)) {
            note(by, EventKind::Parry);
            end(by, "parried");
            by.stun = parry->stun;
            target.move->met.insert(LinkCondition::Parry);
        } else if (target.guardUp && target.faces(by, *project_.guards[0].arc)) {
            blockByGuard(by, target, damage);
        } else {
            by.move->spent.insert(window);
            hit(by, target, damage);
        }
    }

    void blockByGuard(Duellist& by, Duellist& target, double damage) {
        const Guard& guard = project_.guards[0];
        const Attack& attack = *by.move->attack;
        note(by, EventKind::Block, {}, damage * guard.chipDamage);
        stopByBlock(by);
        target.stun = std::max(target.stun, attack.blockStun);
        const bool emptied = lose(target, guard.costs, damage);
        if (target.meter == 0 || attack.breaksGuard) {
            note(by, EventKind::GuardBreak);
            target.move.reset();
            target.guardUp = false;
            target.stun = std::max(target.stun, guard.breakStun);
        }
        if (emptied) {
            playOnEmpty(target);
        }
    }

    void hit(Duellist& by, Duellist& target, double damage) {
        const Attack& attack = *by.move->attack;
        note(by, EventKind::Hit, {}, damage);
        by.move->met.insert(LinkCondition::Hit);
        by.hitStop = std::max(by.hitStop, attack.hitStop);
        target.hitStop = std::max(target.hitStop, attack.hitStop);
        if (!target.open(WindowKind::Armour)) {
            end(target, "interrupted");
            target.stun = std::max(target.stun, attack.hitStun);
        }
        if (lose(target, attack.drains)) {
            playOnEmpty(target);
        }
    }

    void advance(Duellist& it) const {
        it.sinceLoss += duelStep;
        it.meter = std::min(meter_.max, it.meter + (it.sinceLoss > meter_.regenDelay ? meter_.regen * duelStep : 0));
        if (it.hitStop > 0) {
            it.hitStop -= duelStep;
            return;
        }
        it.stun -= duelStep;
        for (WaitingPress& press : it.presses) {
            press.age += duelStep;
        }
        if (it.move) {
            it.move->advance();
        }
    }

    const Project& project_;
    const Meter& meter_;
    double margin_;
    std::array<Duellist, 2> duellists_;
    double t_ = 0;
    DuelLog log_;
};

} // namespace

DuelLog referenceDuel(const Project& project, double margin) {
    return Duel(project, margin).run();
}

bool agree(const DuelLog& a, const DuelLog& b, double seconds) {
    const auto same = [seconds](const DuelEvent& x, const DuelEvent& y) {
        return x.detail == y.detail && std::abs(x.t - y.t) <= seconds &&
               std::abs(x.damage - y.damage) <= 0.02 * x.damage;
    };
    return std::ranges::equal(a, b, [&](const auto& x, const auto& y) {
        return x.first == y.first && std::ranges::equal(x.second, y.second, same);
    });
}

} // namespace tiltyard::test
