#include "core/model/fields/FieldBuilder.h"

namespace tiltyard::inline model {
namespace {

bool isModel(const Solid& solid) {
    return std::holds_alternative<ModelShape>(solid.shape);
}

bool isUnrealActor(const Solid& solid) {
    return solid.collisionOnly || !solid.unrealClass.empty();
}

} // namespace

const Type& MaterialSurface::type() {
    using namespace fields;
    static const Type described = record<MaterialSurface>(
        "MaterialSurface", TY_TEXT("Field", "Material"),
        {
            field<&MaterialSurface::material>("material", TY_TEXT("Field", "Material"),
                                              TY_TEXT("Field", "A material of the model."))
                .refersTo(ReferenceKind::Material)
                .required(),
            field<&MaterialSurface::surface>("surface", TY_TEXT("Field", "Surface"),
                                             TY_TEXT("Field", "What footsteps and blades find where that material is."))
                .required(),
        },
        Layout::Keyed);
    return described;
}

const Type& Solid::type() {
    using namespace fields;
    static const Type described = record<Solid>(
        "Solid", TY_TEXT("Field", "Solid"),
        {
            nameField<Solid>(),
            field<&Solid::shape>("shape", TY_TEXT("Field", "Shape"),
                                 TY_TEXT("Field", "A box, sphere, cylinder, model file or mesh."))
                .required(),
            field<&Solid::position>("position", TY_TEXT("Field", "Position"), TY_TEXT("Field", "Where its centre is."))
                .position(),
            field<&Solid::rotation>("rotation", TY_TEXT("Field", "Rotation"),
                                    TY_TEXT("Field", "Turns about Z, then X, then Y."))
                .angle(),
            field<&Solid::scale>("scale", TY_TEXT("Field", "Scale"),
                                 TY_TEXT("Field", "Stretches a model or mesh along its own axes."))
                .scaling()
                .onlyIf<Solid, isMadeOfTriangles<Solid>>(),
            field<&Solid::mover>("mover", TY_TEXT("Field", "Mover"),
                                 TY_TEXT("Field", "The mover that it is attached to."))
                .refersTo(ReferenceKind::Mover),
            field<&Solid::surface>("surface", TY_TEXT("Field", "Surface"),
                                   TY_TEXT("Field", "Chooses the sound of footsteps and the effect of a blade. Left "
                                                    "out, the material's surface counts.")),
            field<&Solid::materials>("materials", TY_TEXT("Field", "Materials"),
                                     TY_TEXT("Field", "A surface for each material of a model."))
                .onlyIf<Solid, isModel>(),
            field<&Solid::omittedMeshes>(
                "omittedMeshes", TY_TEXT("Field", "Meshes used"),
                TY_TEXT("Field", "The file lists the parts of the model that are left out, such as a door."))
                .refersTo(ReferenceKind::Mesh)
                .onlyIf<Solid, isModel>(),
            groupField<Solid>(),
            hiddenField<Solid>(),
            lockedField<Solid>(),
            noteField<Solid>(),
            field<&Solid::collisionOnly>(
                "collisionOnly", TY_TEXT("Field", "Collision only"),
                TY_TEXT("Field", "An invisible wall. It is drawn see-through, and goes to T3D as a blocking volume.")),
            field<&Solid::unrealClass>("unrealClass", TY_TEXT("Field", "Class"),
                                       TY_TEXT("Field", "The class of the T3D actor that it was imported from."))
                .onlyIf<Solid, isUnrealActor>()
                .startsSection(TY_TEXT("Field", "Unreal Engine 2")),
            field<&Solid::unrealProperties>(
                "unrealProperties", TY_TEXT("Field", "Other properties"),
                TY_TEXT("Field", "Lines of T3D that have no effect here, and are exported as they are."))
                .refersTo(ReferenceKind::Note)
                .onlyIf<Solid, isUnrealActor>(),
        });
    return described;
}

const Type& KitPiece::type() {
    using namespace fields;
    static const Type described = record<KitPiece>(
        "KitPiece", TY_TEXT("Field", "Kit piece"),
        {
            nameField<KitPiece>(),
            field<&KitPiece::source>("source", TY_TEXT("Field", "Model"), TY_TEXT("Field", "Its model file."))
                .refersTo(ReferenceKind::ModelFile)
                .required(),
            field<&KitPiece::scale>("scale", TY_TEXT("Field", "Scale"),
                                    TY_TEXT("Field", "The scale of the solids that are placed from it."))
                .scaling(),
            noteField<KitPiece>(),
        });
    return described;
}

const Type& Mover::type() {
    using namespace fields;
    static const Type described = record<Mover>(
        "Mover", TY_TEXT("Field", "Mover"),
        {
            nameField<Mover>(),
            field<&Mover::position>("position", TY_TEXT("Field", "Pivot"),
                                    TY_TEXT("Field", "The point that the keys' rotations turn about."))
                .position(),
            field<&Mover::keys>(
                "keys", TY_TEXT("Field", "Keys"),
                TY_TEXT("Field", "Where it is at each time. Between keys it moves in a straight line.")),
            field<&Mover::repeat>("repeat", TY_TEXT("Field", "Repeat"),
                                  TY_TEXT("Field", "What it does after the last key.")),
            field<&Mover::ease>("ease", TY_TEXT("Field", "Ease"), TY_TEXT("Field", "Slows into and out of each key.")),
            field<&Mover::mover>("mover", TY_TEXT("Field", "Mover"),
                                 TY_TEXT("Field", "Another mover that carries this one."))
                .refersTo(ReferenceKind::Mover),
            groupField<Mover>(),
            hiddenField<Mover>(),
            lockedField<Mover>(),
            noteField<Mover>(),
        });
    return described;
}

const Type& MoverKey::type() {
    using namespace fields;
    static const Type described = record<MoverKey>(
        "MoverKey", TY_TEXT("Field", "Key"),
        {
            field<&MoverKey::at>("at", TY_TEXT("Field", "Time"), TY_TEXT("Field", "When the mover is here.")).time(),
            field<&MoverKey::offset>("offset", TY_TEXT("Field", "Offset"),
                                     TY_TEXT("Field", "How far it is from where it was placed."))
                .position(),
            field<&MoverKey::rotation>("rotation", TY_TEXT("Field", "Rotation"),
                                       TY_TEXT("Field", "How far it has turned about its pivot."))
                .angle(),
        });
    return described;
}

const Type& FluidSurface::type() {
    using namespace fields;
    static const Type described = record<FluidSurface>(
        "FluidSurface", TY_TEXT("Field", "Fluid surface"),
        {
            nameField<FluidSurface>(),
            field<&FluidSurface::position>("position", TY_TEXT("Field", "Position"),
                                           TY_TEXT("Field", "Where its centre is."))
                .position(),
            field<&FluidSurface::yaw>("yaw", TY_TEXT("Field", "Yaw"),
                                      TY_TEXT("Field", "Turns it about the vertical axis."))
                .angle(),
            field<&FluidSurface::size>("size", TY_TEXT("Field", "Size"),
                                       TY_TEXT("Field", "Its full width and depth. Feet that touch it make wet steps."))
                .size(),
            groupField<FluidSurface>(),
            hiddenField<FluidSurface>(),
            lockedField<FluidSurface>(),
            noteField<FluidSurface>(),
        });
    return described;
}

} // namespace tiltyard::inline model
