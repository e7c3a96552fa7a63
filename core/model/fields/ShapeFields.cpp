#include "core/model/fields/FieldBuilder.h"

namespace tiltyard::inline model {

static_assert(std::is_standard_layout_v<BoxShape> && std::is_standard_layout_v<ModelShape>);

template <>
Type fields::describeOneOf<Shape>() {
    return oneOf<Shape>(
        {
            alternative<Vec3>("box", TY_TEXT("Field", "Box"), TY_TEXT("Field", "The full sizes along X, Y and Z."))
                .size(),
            alternative<SphereShape>("sphere", TY_TEXT("Field", "Sphere"),
                                     TY_TEXT("Field", "A sphere centred on the position.")),
            alternative<CylinderShape>("cylinder", TY_TEXT("Field", "Cylinder"),
                                       TY_TEXT("Field", "A cylinder centred on the position.")),
            alternative<std::string>("model", TY_TEXT("Field", "Model"),
                                     TY_TEXT("Field", "A model file whose triangles are the shape."))
                .refersTo(ReferenceKind::ModelFile),
            alternative<MeshShape>("mesh", TY_TEXT("Field", "Mesh"),
                                   TY_TEXT("Field", "Polygons that are kept in the project.")),
        },
        Layout::Plain);
}

const Type& SphereShape::type() {
    using namespace fields;
    static const Type described =
        record<SphereShape>("SphereShape", TY_TEXT("Field", "Sphere"),
                            {
                                field<&SphereShape::radius>("radius", TY_TEXT("Field", "Radius"),
                                                            TY_TEXT("Field", "From the centre to the surface."))
                                    .size(),
                            });
    return described;
}

const Type& CylinderShape::type() {
    using namespace fields;
    static const Type described = record<CylinderShape>(
        "CylinderShape", TY_TEXT("Field", "Cylinder"),
        {
            field<&CylinderShape::radius>("radius", TY_TEXT("Field", "Radius"),
                                          TY_TEXT("Field", "From the axis to the side."))
                .size(),
            field<&CylinderShape::height>(
                "height", TY_TEXT("Field", "Height"),
                TY_TEXT("Field", "The full length of the axis, which is upright before any rotation."))
                .size(),
        });
    return described;
}

const Type& MeshShape::type() {
    using namespace fields;
    static const Type described = record<MeshShape>(
        "MeshShape", TY_TEXT("Field", "Mesh"),
        {
            field<&MeshShape::vertices>("vertices", TY_TEXT("Field", "Vertices"),
                                        TY_TEXT("Field", "The corners, relative to the position."))
                .position(),
            field<&MeshShape::faces>(
                "faces", TY_TEXT("Field", "Faces"),
                TY_TEXT("Field",
                        "Flat polygons, each a list of vertex numbers from 0, anticlockwise as seen from outside."))
                .within(0, 1e8),
        });
    return described;
}

} // namespace tiltyard::inline model
