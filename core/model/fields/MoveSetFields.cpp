#include "core/model/fields/FieldBuilder.h"

namespace tiltyard::inline model {
namespace {

template <WindowKind Kind>
bool isOfKind(const HitWindow& window) {
    return window.kind == Kind;
}

bool hasEnd(const HitWindow& window) {
    return window.kind != WindowKind::Cue;
}

} // namespace

const Type& Hitbox::type() {
    using namespace fields;
    static const Type described = record<Hitbox>(
        "Hitbox", TY_TEXT("Field", "Hitbox"),
        {
            field<&Hitbox::joint>(
                "joint", TY_TEXT("Field", "Joint"),
                TY_TEXT(
                    "Field",
                    "The joint that it follows, or a humanoid bone such as rightFoot, which suits every character."))
                .refersTo(ReferenceKind::Joint),
            field<&Hitbox::from>("from", TY_TEXT("Field", "From"),
                                 TY_TEXT("Field", "One end of the capsule, along the joint's axes."))
                .position(),
            field<&Hitbox::to>("to", TY_TEXT("Field", "To"),
                               TY_TEXT("Field", "The other end of the capsule, along the joint's axes."))
                .position(),
            field<&Hitbox::radius>("radius", TY_TEXT("Field", "Radius"),
                                   TY_TEXT("Field", "The capsule's thickness from its axis."))
                .size(),
            field<&Hitbox::damage>("damage", TY_TEXT("Field", "Damage"),
                                   TY_TEXT("Field", "Takes the place of a weapon's damage."))
                .within(0, 1e6),
        });
    return described;
}

const Type& HitWindow::type() {
    using namespace fields;
    static const Type described = record<HitWindow>(
        "Window", TY_TEXT("Field", "Window"),
        {
            field<&HitWindow::from>("from", TY_TEXT("Field", "From"),
                                    TY_TEXT("Field", "The clip time at which the window opens."))
                .time(),
            field<&HitWindow::to>("to", TY_TEXT("Field", "To"), TY_TEXT("Field", "The clip time at which it closes."))
                .time()
                .onlyIf<HitWindow, hasEnd>(),
            field<&HitWindow::hand>("hand", TY_TEXT("Field", "Hand"),
                                    TY_TEXT("Field", "Whose weapon strikes in this window."))
                .onlyIf<HitWindow, isWeaponStrike>(),
            field<&HitWindow::kind>(
                "kind", TY_TEXT("Field", "Kind"),
                TY_TEXT("Field", "Strike deals damage. Invulnerable lets blades pass. Parry stops a blow and stuns its "
                                 "striker. Armour takes hits without a stun. Cue sends a named event to the game.")),
            field<&HitWindow::damageScale>("damageScale", TY_TEXT("Field", "Damage scale"),
                                           TY_TEXT("Field", "Multiplies the damage of a hit in this window."))
                .factor()
                .onlyIf<HitWindow, isOfKind<WindowKind::Strike>>(),
            field<&HitWindow::hitbox>(
                "hitbox", TY_TEXT("Field", "Hitbox"),
                TY_TEXT(
                    "Field",
                    "A capsule on a joint that strikes in place of the weapon, for a kick, a shield bash or a claw."))
                .onlyIf<HitWindow, isOfKind<WindowKind::Strike>>(),
            field<&HitWindow::arc>(
                "arc", TY_TEXT("Field", "Arc"),
                TY_TEXT("Field", "Blows from within this angle, centred on the facing, are parried."))
                .in(Unit::Degrees)
                .within(0, 360)
                .onlyIf<HitWindow, isOfKind<WindowKind::Parry>>(),
            field<&HitWindow::stun>("stun", TY_TEXT("Field", "Stun"),
                                    TY_TEXT("Field", "How long a parried striker is stunned."))
                .time()
                .onlyIf<HitWindow, isOfKind<WindowKind::Parry>>(),
            field<&HitWindow::name>("name", TY_TEXT("Field", "Name"),
                                    TY_TEXT("Field", "The name in the cue event, for the game's sound and effects."))
                .onlyIf<HitWindow, isOfKind<WindowKind::Cue>>(),
        });
    return described;
}

const Type& Link::type() {
    using namespace fields;
    static const Type described = record<Link>(
        "Link", TY_TEXT("Field", "Link"),
        {
            field<&Link::from>("from", TY_TEXT("Field", "From"),
                               TY_TEXT("Field", "The clip time at which the link opens."))
                .time(),
            field<&Link::to>("to", TY_TEXT("Field", "To"), TY_TEXT("Field", "The clip time at which it closes."))
                .time(),
            field<&Link::button>(
                "button", TY_TEXT("Field", "Button"),
                TY_TEXT("Field", "The button that takes the link. With none, it is taken automatically."))
                .refersTo(ReferenceKind::Button),
            field<&Link::movement>("movement", TY_TEXT("Field", "Movement"),
                                   TY_TEXT("Field", "The movement that must be held. Left out, any.")),
            field<&Link::after>("after", TY_TEXT("Field", "After"),
                                TY_TEXT("Field", "What must have happened in this move. Left out, nothing.")),
            field<&Link::attack>("attack", TY_TEXT("Field", "Attack"), TY_TEXT("Field", "The move that follows."))
                .refersTo(ReferenceKind::Attack)
                .required(),
        });
    return described;
}

const Type& Charge::type() {
    using namespace fields;
    static const Type described = record<Charge>(
        "Charge", TY_TEXT("Field", "Charge"),
        {
            field<&Charge::at>("at", TY_TEXT("Field", "At"),
                               TY_TEXT("Field", "The clip time at which the clip waits while the button is held."))
                .time(),
            field<&Charge::full>("full", TY_TEXT("Field", "Full after"), TY_TEXT("Field", "The longest wait.")).time(),
            field<&Charge::damageScale>(
                "damageScale", TY_TEXT("Field", "Damage scale"),
                TY_TEXT("Field", "Multiplies the damage after the longest wait. A shorter wait gives its share."))
                .factor(),
        });
    return described;
}

const Type& MeterAmount::type() {
    using namespace fields;
    static const Type described = record<MeterAmount>(
        "MeterAmount", TY_TEXT("Field", "Amount"),
        {
            field<&MeterAmount::meter>("meter", TY_TEXT("Field", "Meter"),
                                       TY_TEXT("Field", "The meter that it is taken from."))
                .refersTo(ReferenceKind::Meter)
                .required(),
            field<&MeterAmount::amount>("amount", TY_TEXT("Field", "Amount"), TY_TEXT("Field", "How much is taken."))
                .within(0, 1e6)
                .required(),
        },
        Layout::Keyed);
    return described;
}

const Type& Meter::type() {
    using namespace fields;
    static const Type described = record<Meter>(
        "Meter", TY_TEXT("Field", "Meter"),
        {
            nameField<Meter>(),
            field<&Meter::max>("max", TY_TEXT("Field", "Maximum"),
                               TY_TEXT("Field", "What every fighter has at the start."))
                .positiveUpTo(1e6),
            field<&Meter::regen>("regen", TY_TEXT("Field", "Regeneration"), TY_TEXT("Field", "How fast it refills."))
                .in(Unit::PerSecond)
                .within(0, 1e6),
            field<&Meter::regenDelay>("regenDelay", TY_TEXT("Field", "Regeneration delay"),
                                      TY_TEXT("Field", "How long after its last loss it starts to refill."))
                .time(),
            field<&Meter::onEmpty>("onEmpty", TY_TEXT("Field", "On empty"),
                                   TY_TEXT("Field", "The move that a fighter plays when the meter reaches 0."))
                .refersTo(ReferenceKind::Attack),
            noteField<Meter>(),
        });
    return described;
}

const Type& HitReaction::type() {
    using namespace fields;
    static const Type described = record<HitReaction>(
        "HitReaction", TY_TEXT("Field", "Hit reaction"),
        {
            nameField<HitReaction>(),
            field<&HitReaction::strength>("strength", TY_TEXT("Field", "Strength"),
                                          TY_TEXT("Field", "It plays after a hit by an attack of this strength.")),
            field<&HitReaction::direction>(
                "direction", TY_TEXT("Field", "Direction"),
                TY_TEXT("Field",
                        "The side that the hit comes from. Left out, any side that has no reaction of its own.")),
            field<&HitReaction::attack>("attack", TY_TEXT("Field", "Move"),
                                        TY_TEXT("Field", "The move that the target plays in place of its hit clip."))
                .refersTo(ReferenceKind::Attack),
            noteField<HitReaction>(),
        });
    return described;
}

} // namespace tiltyard::inline model
