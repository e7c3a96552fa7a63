#include "core/model/fields/FieldBuilder.h"

namespace tiltyard::inline model {

std::span<const Choice> choicesOf(Easing) {
    static constexpr Choice choices[] = {
        {"auto", TY_TEXT("Easing", "Auto")},
        {"linear", TY_TEXT("Easing", "Linear")},
        {"easeIn", TY_TEXT("Easing", "Ease in")},
        {"easeOut", TY_TEXT("Easing", "Ease out")},
        {"easeInOut", TY_TEXT("Easing", "Ease in and out")},
    };
    return choices;
}

const Type& KeyPose::type() {
    using namespace fields;
    constexpr double reach = 10;
    static const Type described = record<KeyPose>(
        "KeyPose", TY_TEXT("Field", "Key pose"),
        {
            field<&KeyPose::at>("at", TY_TEXT("Field", "Time"), TY_TEXT("Field", "When the body has this pose."))
                .in(Unit::Seconds)
                .within(0, 60)
                .required(),
            field<&KeyPose::easing>(
                "easing", TY_TEXT("Field", "Easing"),
                TY_TEXT("Field", "How the motion goes to the next key. Auto flows through keys and never overshoots.")),
            field<&KeyPose::hips>("hips", TY_TEXT("Field", "Hips offset"),
                                  TY_TEXT("Field", "From standing straight. The hands go with it, and the feet stay."))
                .in(Unit::Metres)
                .within(-reach, reach)
                .startsSection(TY_TEXT("Field", "Trunk")),
            field<&KeyPose::pelvis>("pelvis", TY_TEXT("Field", "Hips rotation"),
                                    TY_TEXT("Field", "X leans forward, Y turns left and Z tilts right."))
                .angle(),
            field<&KeyPose::chest>("chest", TY_TEXT("Field", "Chest rotation"),
                                   TY_TEXT("Field", "X leans forward, Y turns left and Z tilts right."))
                .angle(),
            field<&KeyPose::head>("head", TY_TEXT("Field", "Head rotation"),
                                  TY_TEXT("Field", "X leans forward, Y turns left and Z tilts right."))
                .angle(),
            field<&KeyPose::rightHand>("rightHand", TY_TEXT("Field", "Right hand"),
                                       TY_TEXT("Field", "Where its socket is, before the hips' offset is added."))
                .in(Unit::Metres)
                .within(-reach, reach)
                .startsSection(TY_TEXT("Field", "Hands")),
            field<&KeyPose::rightBlade>("rightBlade", TY_TEXT("Field", "Right blade"),
                                        TY_TEXT("Field", "The direction in which that hand's weapon points."))
                .within(-reach, reach),
            field<&KeyPose::rightEdge>("rightEdge", TY_TEXT("Field", "Right edge"),
                                       TY_TEXT("Field", "The direction in which that hand's edge and knuckles face."))
                .within(-reach, reach),
            field<&KeyPose::leftHand>("leftHand", TY_TEXT("Field", "Left hand"),
                                      TY_TEXT("Field", "Where its socket is, before the hips' offset is added."))
                .in(Unit::Metres)
                .within(-reach, reach),
            field<&KeyPose::leftBlade>("leftBlade", TY_TEXT("Field", "Left blade"),
                                       TY_TEXT("Field", "The direction in which that hand's weapon points."))
                .within(-reach, reach),
            field<&KeyPose::leftEdge>("leftEdge", TY_TEXT("Field", "Left edge"),
                                      TY_TEXT("Field", "The direction in which that hand's edge and knuckles face."))
                .within(-reach, reach),
            field<&KeyPose::bothHands>("bothHands", TY_TEXT("Field", "Two-handed grip"),
                                       TY_TEXT("Field", "At 1 the left hand holds the right hand's weapon."))
                .within(0, 1),
            field<&KeyPose::handSpacing>(
                "handSpacing", TY_TEXT("Field", "Hand spacing"),
                TY_TEXT("Field", "How far below the right hand the left one holds the weapon."))
                .in(Unit::Metres)
                .within(-1, 1),
            field<&KeyPose::rightFoot>("rightFoot", TY_TEXT("Field", "Right foot"),
                                       TY_TEXT("Field", "The sole under the ankle, with the foot flat."))
                .in(Unit::Metres)
                .within(-reach, reach)
                .startsSection(TY_TEXT("Field", "Feet")),
            field<&KeyPose::rightFootYaw>("rightFootYaw", TY_TEXT("Field", "Right foot yaw"),
                                          TY_TEXT("Field", "Turns the toes to the left."))
                .angle(),
            field<&KeyPose::rightHeel>("rightHeel", TY_TEXT("Field", "Right heel"),
                                       TY_TEXT("Field", "Raises the heel or, below 0, the toes."))
                .angle(),
            field<&KeyPose::leftFoot>("leftFoot", TY_TEXT("Field", "Left foot"),
                                      TY_TEXT("Field", "The sole under the ankle, with the foot flat."))
                .in(Unit::Metres)
                .within(-reach, reach),
            field<&KeyPose::leftFootYaw>("leftFootYaw", TY_TEXT("Field", "Left foot yaw"),
                                         TY_TEXT("Field", "Turns the toes to the left."))
                .angle(),
            field<&KeyPose::leftHeel>("leftHeel", TY_TEXT("Field", "Left heel"),
                                      TY_TEXT("Field", "Raises the heel or, below 0, the toes."))
                .angle(),
            field<&KeyPose::spin>("spin", TY_TEXT("Field", "Spin"),
                                  TY_TEXT("Field", "Turns the whole pose to the left. 360 is a full turn."))
                .angle()
                .startsSection(TY_TEXT("Field", "Whole body")),
            field<&KeyPose::tumble>("tumble", TY_TEXT("Field", "Tumble"),
                                    TY_TEXT("Field", "Pitches the whole pose forward, as in a roll."))
                .angle(),
            field<&KeyPose::travel>("travel", TY_TEXT("Field", "Root motion"),
                                    TY_TEXT("Field", "How far the whole pose has moved from where the clip began."))
                .in(Unit::Metres)
                .within(-100, 100),
        });
    return described;
}

const Type& KeyedClip::type() {
    using namespace fields;
    static const Type described = record<KeyedClip>(
        "KeyedClip", TY_TEXT("Field", "Keyed clip"),
        {
            nameField<KeyedClip>(),
            field<&KeyedClip::keys>(
                "keys", TY_TEXT("Field", "Key poses"),
                TY_TEXT("Field",
                        "The poses that the clip goes through. What a key leaves out is as in the ready stance.")),
            field<&KeyedClip::liftFeet>("liftFeet", TY_TEXT("Field", "Lift moving feet"),
                                        TY_TEXT("Field", "A foot that moves between keys steps, and does not slide.")),
            noteField<KeyedClip>(),
        });
    return described;
}

} // namespace tiltyard::inline model
