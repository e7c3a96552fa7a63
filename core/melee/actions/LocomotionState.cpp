#include "core/melee/actions/LocomotionState.h"

#include "core/geometry/Elementary.h"
#include "core/melee/motion/AnimTracks.h"
#include "core/model/Cells.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::melee {
namespace {

// A gait follows the stick in steps, in degrees, so that a trembling thumb starts no cross-fades.
constexpr double headingStep = 15;
constexpr double minHeadingChange = 10;

AnimState locomotionStateOf(const ActionInput& input, bool jumping) {
    const bool moving = movementOf(input.stick) != Movement::Still;
    switch (input.movementMode) {
    case MovementMode::Swim:
        return AnimState::Swim;
    case MovementMode::Air:
        return jumping ? AnimState::Jump : AnimState::Fall;
    case MovementMode::Crouch:
        return moving ? AnimState::CrouchWalk : AnimState::Crouch;
    case MovementMode::Ground:
        break;
    }
    return !moving ? AnimState::Idle : input.walk || glm::length(input.stick) <= 0.5 ? AnimState::Walk : AnimState::Run;
}

} // namespace

double jumpEndTime(const MoveSet& moveSet, const ActionState& state) {
    constexpr double maxJumpDuration = 0.6;
    if (!state.jumping || state.locomotion.empty() || state.locomotion.back().animState != AnimState::Jump) {
        return never;
    }
    const Clip* clip = moveSet.clip(ClipRole::Jump);
    return state.locomotion.back().start + std::min(clip ? clip->duration : 0, maxJumpDuration);
}

void updateLocomotion(const MoveSet& moveSet, ActionState& state, const ActionInput& input, double now) {
    std::vector<AnimTrack>& tracks = state.locomotion;
    const AnimState animState = locomotionStateOf(input, state.jumping);
    const bool isMoving =
        animState == AnimState::Walk || animState == AnimState::Run || animState == AnimState::CrouchWalk;
    const bool sameGait = !tracks.empty() && tracks.back().animState == animState;
    AnimTrack track{.animState = animState, .start = now};
    if (const DirectionalGait* gait = moveSet.gait(static_cast<ClipRole>(animState))) {
        const double heading = glm::degrees(elementary::atan2(input.stick.x, input.stick.y));
        track.heading = std::round(heading / headingStep) * headingStep;
        if (sameGait) {
            const AnimTrack& playing = tracks.back();
            if (std::abs(wrapDegrees(heading - playing.heading)) < minHeadingChange) {
                return;
            }
            track.phase = glm::fract(playing.phase + (now - playing.start) / gait->blendAt(playing.heading).period());
        }
    } else {
        track.backwards = isMoving && movementOf(input.stick) == Movement::Back;
        if (sameGait && tracks.back().backwards == track.backwards) {
            return;
        }
    }
    // An actor spawns in its locomotion state, without a fade.
    const bool spawning = tracks.empty() || (tracks.size() == 1 && tracks[0].start >= now);
    track.fadeIn = spawning ? 0 : locomotionFade;
    pushTrack(tracks, std::move(track));
}

} // namespace tiltyard::melee
