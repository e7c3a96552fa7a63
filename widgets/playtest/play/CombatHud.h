#pragma once

#include "widgets/render/RenderList.h"

#include <QCoreApplication>

namespace tiltyard::scene {
struct SceneSnapshot;
} // namespace tiltyard::scene

namespace tiltyard::sim {
struct Body;
} // namespace tiltyard::sim

namespace tiltyard::playtest {

/// The part of the HUD that shows a move set at work: meters, the opponent, the lock-on mark, the charge and the
/// history of inputs.
class CombatHud {
    Q_DECLARE_TR_FUNCTIONS(CombatHud)

public:
    static void draw(render::RenderList& renderList, const scene::SceneSnapshot& snapshot, const sim::Body& fighter);

private:
    CombatHud(render::RenderList& renderList, const scene::SceneSnapshot& snapshot, const sim::Body& fighter)
        : renderList_(renderList), snapshot_(snapshot), fighter_(fighter) {}

    void drawMeters(const sim::Body& body, render::Anchor anchor) const;
    void drawOpponent() const;
    void drawCharge() const;
    void drawInputHistory() const;

    render::RenderList& renderList_;
    const scene::SceneSnapshot& snapshot_;
    const sim::Body& fighter_;
};

} // namespace tiltyard::playtest
