#include "widgets/playtest/play/Hud.h"

#include "core/io/QtText.h"
#include "core/model/Cells.h"
#include "core/sim/Stage.h"
#include "core/sim/World.h"
#include "widgets/controls/Numbers.h"
#include "widgets/picture/Picture.h"
#include "widgets/playtest/play/Bindings.h"
#include "widgets/scene/Moment.h"

#include <QStringList>

namespace tiltyard {
namespace {

/// How long the last swing stays on show, in seconds.
constexpr double swingShownFor = 8;

struct LastSwing {
    const SwingEvent* swing = nullptr;
    const Event* outcome = nullptr;
};

LastSwing lastSwingOf(const Moment& moment, const std::string& fighter) {
    LastSwing last;
    for (auto event = moment.events.rbegin(); event != moment.events.rend() && event->t > moment.time - swingShownFor;
         ++event) {
        if (event->actor != fighter || event->t > moment.time) {
            continue;
        }
        if (const auto* swing = event->as<SwingEvent>()) {
            last.swing = swing;
            break;
        }
        const bool contact = event->as<HitEvent>() || event->as<BlockEvent>() || event->as<WallEvent>();
        if (contact ? !last.outcome || last.outcome->as<SwingEndEvent>()
                    : event->as<SwingEndEvent>() && !last.outcome) {
            last.outcome = &*event;
        }
    }
    return last;
}

} // namespace

void Hud::drawStatus(Picture& picture, const Moment& moment, const std::string& fighter) {
    const Body* body = moment.world.find(fighter);
    if (!body || !body->present()) {
        return;
    }
    QStringList state{toQt(body->stance()), translated(labelOf(body->physics)),
                      body->weapon().empty() ? tr("unarmed") : toQt(body->weapon())};
    state.removeAll(QString());
    if (!body->fighter.guard.empty()) {
        state << tr("guard %1").arg(toQt(body->fighter.guard));
    }
    if (body->fighter.stunnedAt(moment.time)) {
        state << tr("stunned");
    }
    QString text = state.join(QStringLiteral(" · "));
    const Project& project = moment.stage.project();
    const Weapon* weapon = project.weapons.find(body->weapon());
    const Table* table = weapon ? project.tables.find(weapon->table) : nullptr;
    const Cell cell{body->stance(), body->physics, movementOf(body->controls.move)};
    if (body->driven && body->alive()) {
        const std::string_view attack = table ? attackIn(*table, cell) : std::string_view();
        text +=
            '\n' + (attack.empty() ? tr("No attack in this cell") : tr("Attack in this cell: %1").arg(toQt(attack)));
    }
    if (!body->immersion.location.empty()) {
        text += '\n' + tr("Location: %1").arg(toQt(body->immersion.location));
    }
    picture.captions.push_back({
        .anchor = Anchor::BottomLeft,
        .text = text,
        .heading = body->alive() ? tr("%1: %2 health").arg(toQt(fighter), numberText(std::ceil(body->health), 0))
                                 : tr("%1 is dead").arg(toQt(fighter)),
        .meter = body->health / std::max(body->actor().health, 1e-9),
    });

    if (const LastSwing last = lastSwingOf(moment, fighter); last.swing) {
        picture.captions.push_back({
            .anchor = Anchor::BottomLeft,
            .text = last.outcome ? translated(last.outcome->reason.sentence) : QString(),
            .heading = tr("%1 + %2 + %3: %4")
                           .arg(toQt(last.swing->stance), translated(labelOf(last.swing->physics)),
                                translated(labelOf(last.swing->movement)), toQt(last.swing->attack)),
        });
    }
}

void Hud::drawKeys(Picture& picture, const Bindings& bindings) {
    QStringList moves;
    for (const PlayAction action : {PlayAction::Forward, PlayAction::Left, PlayAction::Back, PlayAction::Right}) {
        moves << bindings.keyName(action);
    }
    const QString pattern = tr("%1: %2");
    QStringList lines{pattern.arg(tr("Move"), moves.join(' '))};
    for (auto i = static_cast<std::size_t>(PlayAction::Jump); i < playActionCount; ++i) {
        const auto action = static_cast<PlayAction>(i);
        lines << pattern.arg(Bindings::titleOf(action), bindings.keyName(action));
    }
    picture.captions.push_back(
        {.anchor = Anchor::TopRight, .text = lines.join('\n'), .heading = tr("Esc gives the mouse back")});
}

} // namespace tiltyard
