#include "core/model/Enums.h"

#include <algorithm>
#include <array>

namespace tiltyard::inline model {

std::span<const Choice> choicesOf(SplashRule) {
    static constexpr std::array choices{
        Choice{"priority", TY_TEXT("SplashRule", "Priority")},
        Choice{"classic", TY_TEXT("SplashRule", "Classic (priority bug)")},
        Choice{"classicPatched", TY_TEXT("SplashRule", "Classic, patched")},
    };
    return choices;
}

std::span<const Choice> choicesOf(FlightRule) {
    static constexpr std::array choices{
        Choice{"lookAhead", TY_TEXT("FlightRule", "Look ahead")},
        Choice{"classic", TY_TEXT("FlightRule", "Classic")},
        Choice{"planned", TY_TEXT("FlightRule", "Planned")},
    };
    return choices;
}

std::span<const Choice> choicesOf(MeleeRule) {
    static constexpr std::array choices{
        Choice{"swept", TY_TEXT("MeleeRule", "Swept")},
        Choice{"classic", TY_TEXT("MeleeRule", "Classic")},
    };
    return choices;
}

std::span<const Choice> choicesOf(Surface) {
    static constexpr std::array choices{
        Choice{"default", TY_TEXT("Surface", "Default")}, Choice{"rock", TY_TEXT("Surface", "Rock")},
        Choice{"dirt", TY_TEXT("Surface", "Dirt")},       Choice{"metal", TY_TEXT("Surface", "Metal")},
        Choice{"wood", TY_TEXT("Surface", "Wood")},       Choice{"plant", TY_TEXT("Surface", "Plant")},
        Choice{"flesh", TY_TEXT("Surface", "Flesh")},     Choice{"ice", TY_TEXT("Surface", "Ice")},
        Choice{"snow", TY_TEXT("Surface", "Snow")},       Choice{"water", TY_TEXT("Surface", "Water")},
        Choice{"glass", TY_TEXT("Surface", "Glass")},
    };
    return choices;
}

std::span<const Choice> choicesOf(Repeat) {
    static constexpr std::array choices{
        Choice{"backAndForth", TY_TEXT("Repeat", "Back and forth")},
        Choice{"loop", TY_TEXT("Repeat", "Loop")},
        Choice{"once", TY_TEXT("Repeat", "Once")},
    };
    return choices;
}

std::span<const Choice> choicesOf(MovementMode) {
    static constexpr std::array choices{
        Choice{"ground", TY_TEXT("Physics", "Ground")},
        Choice{"crouch", TY_TEXT("Physics", "Crouch")},
        Choice{"air", TY_TEXT("Physics", "Air")},
        Choice{"swim", TY_TEXT("Physics", "Swim")},
    };
    return choices;
}

std::span<const Choice> choicesOf(Movement) {
    static constexpr std::array choices{
        Choice{"still", TY_TEXT("Movement", "Still")},
        Choice{"forward", TY_TEXT("Movement", "Forward")},
        Choice{"back", TY_TEXT("Movement", "Back")},
        Choice{"left", TY_TEXT("Movement", "Left")},
        Choice{"right", TY_TEXT("Movement", "Right")},
        Choice{"forwardLeft", TY_TEXT("Movement", "Forward left")},
        Choice{"forwardRight", TY_TEXT("Movement", "Forward right")},
        Choice{"backLeft", TY_TEXT("Movement", "Back left")},
        Choice{"backRight", TY_TEXT("Movement", "Back right")},
    };
    return choices;
}

std::span<const Choice> choicesOf(Hand) {
    static constexpr std::array choices{
        Choice{"right", TY_TEXT("Hand", "Right hand")},
        Choice{"left", TY_TEXT("Hand", "Left hand")},
        Choice{"both", TY_TEXT("Hand", "Both hands")},
    };
    return choices;
}

std::span<const Choice> choicesOf(RootMotion) {
    static constexpr std::array choices{
        Choice{"keep", TY_TEXT("RootMotion", "Keep in the pose")},
        Choice{"move", TY_TEXT("RootMotion", "Move the body")},
        Choice{"strip", TY_TEXT("RootMotion", "Strip")},
    };
    return choices;
}

std::span<const Choice> choicesOf(WindowKind) {
    static constexpr std::array choices{
        Choice{"strike", TY_TEXT("WindowKind", "Strike")},
        Choice{"invulnerable", TY_TEXT("WindowKind", "Invulnerable")},
        Choice{"parry", TY_TEXT("WindowKind", "Parry")},
        Choice{"armour", TY_TEXT("WindowKind", "Armour")},
        Choice{"cue", TY_TEXT("WindowKind", "Cue")},
    };
    return choices;
}

std::span<const Choice> choicesOf(LinkCondition) {
    static constexpr std::array choices{
        Choice{"hit", TY_TEXT("LinkCondition", "A hit")},
        Choice{"blocked", TY_TEXT("LinkCondition", "Being blocked")},
        Choice{"parry", TY_TEXT("LinkCondition", "A parry")},
    };
    return choices;
}

std::span<const Choice> choicesOf(HitStrength) {
    static constexpr std::array choices{
        Choice{"flinch", TY_TEXT("HitStrength", "Flinch")},
        Choice{"stagger", TY_TEXT("HitStrength", "Stagger")},
        Choice{"knockDown", TY_TEXT("HitStrength", "Knock-down")},
    };
    return choices;
}

std::span<const Choice> choicesOf(HitDirection) {
    static constexpr std::array choices{
        Choice{"front", TY_TEXT("HitDirection", "Front")},
        Choice{"back", TY_TEXT("HitDirection", "Back")},
        Choice{"left", TY_TEXT("HitDirection", "Left")},
        Choice{"right", TY_TEXT("HitDirection", "Right")},
    };
    return choices;
}

std::span<const Choice> choicesOf(ActorKind) {
    static constexpr std::array choices{
        Choice{"fighter", TY_TEXT("ActorKind", "Fighter")},       Choice{"dummy", TY_TEXT("ActorKind", "Dummy")},
        Choice{"flyer", TY_TEXT("ActorKind", "Flyer")},           Choice{"prop", TY_TEXT("ActorKind", "Prop")},
        Choice{"projectile", TY_TEXT("ActorKind", "Projectile")}, Choice{"pickup", TY_TEXT("ActorKind", "Pickup")},
        Choice{"emitter", TY_TEXT("ActorKind", "Emitter")},       Choice{"launcher", TY_TEXT("ActorKind", "Launcher")},
    };
    return choices;
}

std::span<const Choice> choicesOf(TouchResponse) {
    static constexpr std::array choices{
        Choice{"explode", TY_TEXT("TouchAnswer", "Explode")},
        Choice{"deflect", TY_TEXT("TouchAnswer", "Deflect")},
        Choice{"ignore", TY_TEXT("TouchAnswer", "Ignore")},
    };
    return choices;
}

std::span<const Choice> choicesOf(Behaviour) {
    static constexpr std::array choices{
        Choice{"script", TY_TEXT("Behaviour", "Follow the script")},
        Choice{"holdGuard", TY_TEXT("Behaviour", "Hold a guard")},
        Choice{"repeatAttack", TY_TEXT("Behaviour", "Repeat an attack")},
        Choice{"bot", TY_TEXT("Behaviour", "Bot")},
    };
    return choices;
}

std::span<const Choice> choicesOf(SwingOutcome) {
    static constexpr std::array choices{
        Choice{"hit", TY_TEXT("SwingOutcome", "Hit")},
        Choice{"miss", TY_TEXT("SwingOutcome", "Miss")},
        Choice{"blocked", TY_TEXT("SwingOutcome", "Blocked")},
        Choice{"wall", TY_TEXT("SwingOutcome", "Wall")},
        Choice{"interrupted", TY_TEXT("SwingOutcome", "Interrupted")},
        Choice{"parried", TY_TEXT("SwingOutcome", "Parried")},
    };
    return choices;
}

std::span<const Choice> choicesOf(SplashPhase) {
    static constexpr std::array choices{
        Choice{"entry", TY_TEXT("SplashPhase", "Entry")},
        Choice{"exit", TY_TEXT("SplashPhase", "Exit")},
    };
    return choices;
}

std::span<const Choice> choicesOf(PassSide) {
    static constexpr std::array choices{
        Choice{"over", TY_TEXT("PassSide", "Over")},
        Choice{"under", TY_TEXT("PassSide", "Under")},
    };
    return choices;
}

std::span<const Choice> choicesOf(Cause) {
    static constexpr std::array choices{
        Choice{"hit", TY_TEXT("Cause", "Hit")},           Choice{"pain", TY_TEXT("Cause", "Pain")},
        Choice{"blast", TY_TEXT("Cause", "Blast")},       Choice{"cleared", TY_TEXT("Cause", "Cleared")},
        Choice{"exploded", TY_TEXT("Cause", "Exploded")}, Choice{"expired", TY_TEXT("Cause", "Expired")},
    };
    return choices;
}

std::span<const Choice> choicesOf(EventKind) {
    static constexpr std::array choices{
        Choice{"swing", TY_TEXT("EventKind", "Swing")},   Choice{"hit", TY_TEXT("EventKind", "Hit")},
        Choice{"block", TY_TEXT("EventKind", "Block")},   Choice{"parry", TY_TEXT("EventKind", "Parry")},
        Choice{"evade", TY_TEXT("EventKind", "Evade")},   Choice{"guardBreak", TY_TEXT("EventKind", "Guard break")},
        Choice{"wall", TY_TEXT("EventKind", "Wall")},     Choice{"touch", TY_TEXT("EventKind", "Touch")},
        Choice{"cue", TY_TEXT("EventKind", "Cue")},       Choice{"swingEnd", TY_TEXT("EventKind", "Swing end")},
        Choice{"volume", TY_TEXT("EventKind", "Volume")}, Choice{"footstep", TY_TEXT("EventKind", "Footstep")},
        Choice{"splash", TY_TEXT("EventKind", "Splash")}, Choice{"pain", TY_TEXT("EventKind", "Pain")},
        Choice{"death", TY_TEXT("EventKind", "Death")},   Choice{"removed", TY_TEXT("EventKind", "Removed")},
        Choice{"scale", TY_TEXT("EventKind", "Pass")},    Choice{"arrive", TY_TEXT("EventKind", "Arrive")},
        Choice{"stuck", TY_TEXT("EventKind", "Stuck")},   Choice{"orbit", TY_TEXT("EventKind", "Orbit")},
        Choice{"detour", TY_TEXT("EventKind", "Detour")}, Choice{"location", TY_TEXT("EventKind", "Location")},
        Choice{"blast", TY_TEXT("EventKind", "Blast")},   Choice{"state", TY_TEXT("EventKind", "State")},
    };
    return choices;
}

bool equalsIgnoreCase(std::string_view a, std::string_view b) {
    const auto lower = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : +letter; };
    return std::ranges::equal(a, b, {}, lower, lower);
}

std::optional<std::size_t> findChoice(std::span<const Choice> choices, std::string_view key) {
    const auto found =
        std::ranges::find_if(choices, [key](const Choice& choice) { return equalsIgnoreCase(choice.key, key); });
    return found == choices.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - choices.begin()));
}

} // namespace tiltyard::inline model
