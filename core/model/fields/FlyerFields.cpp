#include "core/model/fields/FieldBuilder.h"

namespace tiltyard::inline model {

const Type& FlyerType::type() {
    using namespace fields;
    static const Type described = record<FlyerType>(
        "FlyerType", TY_TEXT("Field", "Flyer type"),
        {
            nameField<FlyerType>(),
            field<&FlyerType::radius>("radius", TY_TEXT("Field", "Radius"),
                                      TY_TEXT("Field", "The radius of its capsule."))
                .size(),
            field<&FlyerType::height>("height", TY_TEXT("Field", "Height"),
                                      TY_TEXT("Field", "The total height of its capsule."))
                .size(),
            field<&FlyerType::speedLimit>("speedLimit", TY_TEXT("Field", "Speed limit"),
                                          TY_TEXT("Field", "The top speed under its own thrust."))
                .speed()
                .startsSection(TY_TEXT("Field", "Speed")),
            field<&FlyerType::acceleration>("acceleration", TY_TEXT("Field", "Acceleration"),
                                            TY_TEXT("Field", "How much speed its thrust adds."))
                .in(Unit::MetresPerSecondSquared)
                .within(0, 1e5),
            field<&FlyerType::deceleration>("deceleration", TY_TEXT("Field", "Deceleration"),
                                            TY_TEXT("Field", "How much speed its brakes take away."))
                .in(Unit::MetresPerSecondSquared)
                .within(0, 1e5),
            field<&FlyerType::wrongDirectionFactor>(
                "wrongDirectionFactor", TY_TEXT("Field", "Wrong-direction braking"),
                TY_TEXT("Field", "How hard it brakes when it is not flying at its target. 0 turns this off."))
                .factor(),
            field<&FlyerType::thrustShrink>(
                "thrustShrink", TY_TEXT("Field", "Thrust shrink"),
                TY_TEXT("Field", "Thrust is multiplied by this until the speed is within the limit."))
                .in(Unit::Multiplier)
                .within(0.01, 0.9999),
            field<&FlyerType::thinkInterval>("thinkInterval", TY_TEXT("Field", "Think interval"),
                                             TY_TEXT("Field", "The time between two decisions."))
                .in(Unit::Seconds)
                .within(0.001, 60)
                .startsSection(TY_TEXT("Field", "Steering")),
            field<&FlyerType::turnRate>("turnRate", TY_TEXT("Field", "Turn rate"),
                                        TY_TEXT("Field", "How fast its heading can change."))
                .in(Unit::DegreesPerSecond)
                .within(0, 1e5),
            field<&FlyerType::pitchLimit>("pitchLimit", TY_TEXT("Field", "Pitch limit"),
                                          TY_TEXT("Field", "The steepest climb or dive of its thrust."))
                .in(Unit::Degrees)
                .within(0, 90),
            field<&FlyerType::arriveDistance>(
                "arriveDistance", TY_TEXT("Field", "Arrive distance"),
                TY_TEXT("Field", "It has arrived once its centre passes this near the goal."))
                .distance(),
            field<&FlyerType::detourFactor>("detourFactor", TY_TEXT("Field", "Detour factor"),
                                            TY_TEXT("Field", "Multiplies how long it keeps to a detour."))
                .factor(),
            field<&FlyerType::contactDamage>(
                "contactDamage", TY_TEXT("Field", "Contact damage"),
                TY_TEXT("Field", "Above 0, it flies into the actor that it chases, and each touch does this damage."))
                .within(0, 1e6)
                .startsSection(TY_TEXT("Field", "Contact attack")),
            field<&FlyerType::contactInterval>("contactInterval", TY_TEXT("Field", "Contact interval"),
                                               TY_TEXT("Field", "The least time between two contact attacks."))
                .in(Unit::Seconds)
                .within(0.05, 3600)
                .onlyIf<FlyerType, hasContactAttack>(),
            field<&FlyerType::contactKnockback>(
                "contactKnockback", TY_TEXT("Field", "Contact knockback"),
                TY_TEXT("Field", "The speed at which a contact attack pushes its target away."))
                .speed()
                .onlyIf<FlyerType, hasContactAttack>(),
            field<&FlyerType::source>("source", TY_TEXT("Field", "Model"),
                                      TY_TEXT("Field", "Its model file. Left out, the built-in flyer."))
                .refersTo(ReferenceKind::ModelFile)
                .startsSection(TY_TEXT("Field", "Look")),
            field<&FlyerType::scale>("scale", TY_TEXT("Field", "Scale"),
                                     TY_TEXT("Field", "Multiplies the model's size."))
                .scaling(),
            noteField<FlyerType>(),
        });
    return described;
}

} // namespace tiltyard::inline model
