#include "widgets/playtest/play/Hud.h"

#include "core/io/QtText.h"
#include "core/melee/actions/ActiveAttack.h"
#include "core/model/Cells.h"
#include "core/sim/World.h"
#include "core/sim/WorldDef.h"
#include "widgets/controls/Numbers.h"
#include "widgets/playtest/play/Bindings.h"
#include "widgets/playtest/play/CombatHud.h"
#include "widgets/render/RenderList.h"
#include "widgets/scene/SceneSnapshot.h"

#include <QStringList>

namespace tiltyard::playtest {
namespace {

/// How long the last swing stays on show, in seconds.
constexpr double swingDisplaySeconds = 6;

struct LastSwing {
    const SwingEvent* swing = nullptr;
    double startedAt = 0;
    const Event* outcome = nullptr;
};

LastSwing lastSwingOf(const scene::SceneSnapshot& snapshot, const std::string& fighter) {
    LastSwing last;
    for (auto event = snapshot.events.rbegin();
         event != snapshot.events.rend() && event->t > snapshot.time - swingDisplaySeconds; ++event) {
        if (event->actor != fighter || event->t > snapshot.time) {
            continue;
        }
        if (const auto* swing = event->as<SwingEvent>()) {
            last.swing = swing;
            last.startedAt = event->t;
            break;
        }
        const bool contact =
            event->as<HitEvent>() || event->as<BlockEvent>() || event->as<WallEvent>() || event->as<ParryEvent>();
        if (contact ? !last.outcome || last.outcome->as<SwingEndEvent>()
                    : event->as<SwingEndEvent>() && !last.outcome) {
            last.outcome = &*event;
        }
    }
    return last;
}

} // namespace

void Hud::drawStatus(render::RenderList& renderList, const scene::SceneSnapshot& snapshot, const std::string& fighter) {
    const sim::Body* body = snapshot.world.find(fighter);
    if (!body || !body->present()) {
        return;
    }
    QStringList state{io::toQt(body->stance()), io::translated(labelOf(body->movementMode)),
                      body->weapon().empty() ? tr("unarmed") : io::toQt(body->weapon())};
    state.removeAll(QString());
    if (body->fighter && !body->fighter->action.guard.empty()) {
        state << tr("guard %1").arg(io::toQt(body->fighter->action.guard));
    }
    if (body->fighter && body->fighter->action.stunnedAt(snapshot.time)) {
        state << tr("stunned");
    }
    QString text = state.join(QStringLiteral(" · "));
    const AttackTable* table =
        body->fighter ? melee::attackTableOf(snapshot.worldDef.combatAssets(), body->actor(), body->fighter->action)
                      : nullptr;
    const Cell cell{body->stance(), body->movementMode};
    if (body->playerControlled && body->alive()) {
        const std::string_view attack =
            table ? attackIn(*table, withStick(cell, body->controls.move, table->attacks)) : std::string_view();
        text += '\n' +
                (attack.empty() ? tr("No attack in this cell") : tr("Attack in this cell: %1").arg(io::toQt(attack)));
    }
    if (!body->volumeState.location.empty()) {
        text += '\n' + tr("Location: %1").arg(io::toQt(body->volumeState.location));
    }
    renderList.captions.push_back({
        .anchor = render::Anchor::BottomLeft,
        .text = text,
        .heading = body->alive()
                       ? tr("%1: %2 health").arg(io::toQt(fighter), controls::numberText(std::ceil(body->health), 0))
                       : tr("%1 is dead").arg(io::toQt(fighter)),
        .meter = body->health / std::max(body->actor().health, 1e-9),
    });

    CombatHud::draw(renderList, snapshot, *body);

    if (const LastSwing last = lastSwingOf(snapshot, fighter); last.swing) {
        // A move that a link, a reaction or another button started is not that of the attack button's cell.
        const SwingEvent& swing = *last.swing;
        const bool fromCell = table && attackIn(*table, {swing.stance, swing.physics, swing.movement}) == swing.attack;
        renderList.captions.push_back({
            .anchor = render::Anchor::BottomLeft,
            .text = last.outcome ? io::translated(last.outcome->reason.sentence) : QString(),
            .heading = fromCell ? tr("%1 + %2 + %3: %4")
                                      .arg(io::toQt(swing.stance), io::translated(labelOf(swing.physics)),
                                           io::translated(labelOf(swing.movement)), io::toQt(swing.attack))
                                : io::toQt(swing.attack),
            .opacity = std::min(1.0, last.startedAt + swingDisplaySeconds - snapshot.time),
        });
    }
}

void Hud::drawKeys(render::RenderList& renderList, const Bindings& bindings, bool withGamepad, double opacity) {
    QStringList moves;
    for (const PlayAction action : {PlayAction::Forward, PlayAction::Left, PlayAction::Back, PlayAction::Right}) {
        moves << bindings.keyName(action);
    }
    const auto line = [withGamepad](const QString& title, const QString& key, const QString& button) {
        return withGamepad && !button.isEmpty() ? tr("%1: %2 or %3").arg(title, key, button)
                                                : tr("%1: %2").arg(title, key);
    };
    const QString leftStick = tr("Left stick");
    const QString rightStick = tr("Right stick");
    QStringList lines{line(tr("Move"), moves.join(' '), bindings.swapSticks ? rightStick : leftStick),
                      line(tr("Look"), tr("Mouse"), bindings.swapSticks ? leftStick : rightStick)};
    for (const PlayControl& action : bindings.controls()) {
        if (action < PlayControl(PlayAction::Jump)) {
            continue;
        }
        const auto button = bindings.gamepadButtonOf(action);
        lines << line(Bindings::titleOf(action), bindings.keyName(action), button ? nameOf(*button) : QString());
    }
    renderList.captions.push_back(
        {.anchor = render::Anchor::TopRight,
         .text = lines.join('\n'),
         .heading = withGamepad ? tr("Esc or Start stops playing") : tr("Esc gives the mouse back"),
         .opacity = opacity});
}

} // namespace tiltyard::playtest
