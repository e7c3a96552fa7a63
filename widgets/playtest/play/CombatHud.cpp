#include "widgets/playtest/play/CombatHud.h"

#include "core/io/QtText.h"
#include "core/melee/actions/ActiveAttack.h"
#include "core/melee/actions/Meters.h"
#include "core/melee/reasons/PressReasons.h"
#include "core/sim/ActionSystem.h"
#include "core/sim/World.h"
#include "core/sim/WorldDef.h"
#include "widgets/controls/Numbers.h"
#include "widgets/playtest/play/LockOn.h"
#include "widgets/scene/SceneSnapshot.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::playtest {
namespace {

const sim::Body* nearestEnemyFighter(const sim::World& world, const sim::Body& fighter) {
    double range = 12;
    const sim::Body* nearest = nullptr;
    for (const sim::Body& other : world.bodies) {
        const double distance = glm::distance(other.position, fighter.position);
        if (distance < range && other.kind == ActorKind::Fighter && isEnemyOf(fighter, other)) {
            nearest = &other;
            range = distance;
        }
    }
    return nearest;
}

} // namespace

void CombatHud::draw(render::RenderList& renderList, const scene::SceneSnapshot& snapshot, const sim::Body& fighter) {
    if (fighter.fighter) {
        const CombatHud hud(renderList, snapshot, fighter);
        hud.drawMeters(fighter, render::Anchor::Bottom);
        hud.drawOpponent();
        hud.drawCharge();
        hud.drawInputHistory();
    }
}

void CombatHud::drawMeters(const sim::Body& body, render::Anchor anchor) const {
    const std::vector<MeterValue> values = sim::metersOf(snapshot_.worldDef, body, snapshot_.time);
    for (std::size_t i = 0; i < values.size(); ++i) {
        const double shown = std::floor(values[i].value + melee::meterEpsilon);
        renderList_.captions.push_back(
            {.anchor = anchor,
             .text = tr("%1: %2").arg(io::toQt(values[i].name), controls::numberText(shown, 0)),
             .color = renderList_.palette.series(i),
             .meter = values[i].value / std::max(snapshot_.worldDef.project().meters[i].max, 1e-9)});
    }
}

void CombatHud::drawOpponent() const {
    const sim::Body* opponent = nullptr;
    if (sim::isLockedOn(snapshot_.world, fighter_)) {
        opponent = snapshot_.world.find(fighter_.controls.lockOn);
        const Vec3 chest = opponent->centreAt(snapshot_.time) + worldUp * (opponent->height / 5);
        renderList_.overlay.dot(chest, renderList_.palette.selection, 26, render::MarkerShape::Ring);
        renderList_.overlay.dot(chest, renderList_.palette.selection, 7);
    } else if (!snapshot_.worldDef.project().meters.empty()) {
        opponent = nearestEnemyFighter(snapshot_.world, fighter_);
    }
    if (opponent) {
        renderList_.captions.push_back(
            {.anchor = render::Anchor::BottomRight,
             .heading = tr("%1: %2 health")
                            .arg(io::toQt(opponent->name), controls::numberText(std::ceil(opponent->health), 0)),
             .meter = opponent->health / std::max(opponent->actor().health, 1e-9)});
        drawMeters(*opponent, render::Anchor::BottomRight);
    }
}

void CombatHud::drawCharge() const {
    const melee::ActiveAttack swing =
        melee::activeAttackOf(snapshot_.worldDef.combatAssets().moveSetOf(fighter_.actor()), fighter_.fighter->action);
    if (!swing || !swing.timing->chargeAt()) {
        return;
    }
    const double waited =
        std::min(swing.wait, swing.clock.toLocal(snapshot_.time) - swing.firstLocalTimeAt(*swing.timing->chargeAt()));
    if (waited > 0) {
        renderList_.captions.push_back(
            {.anchor = render::Anchor::Bottom,
             .color = renderList_.palette.warning,
             .heading = tr("Charge: %1 × damage").arg(controls::numberText(swing.chargeScaleAt(snapshot_.time), 1)),
             .meter = waited / swing.attack().charge->full});
    }
}

// The latest press is at the top.
void CombatHud::drawInputHistory() const {
    constexpr double secondsShown = 6;
    const std::vector<melee::PressRecord>& history = fighter_.fighter->pressHistory;
    // A short view has room for fewer, above the meters.
    int room = std::max(2, static_cast<int>(renderList_.camera.size.y / 110));
    for (auto record = history.rbegin(); record != history.rend() && room > 0; ++record) {
        const double age = snapshot_.time - record->t;
        if (age < 0 || age >= secondsShown) {
            continue;
        }
        const QString result =
            io::translated(melee::explainPress(record->result, snapshot_.worldDef.settings().tickRate));
        const bool started = record->result.kind == melee::PressResult::Kind::Started;
        renderList_.captions.push_back({.text = tr("%1: %2").arg(io::toQt(record->press.button), result),
                                        .color = started ? QColor() : renderList_.palette.warning,
                                        .opacity = std::min(1.0, secondsShown - age)});
        --room;
    }
}

} // namespace tiltyard::playtest
