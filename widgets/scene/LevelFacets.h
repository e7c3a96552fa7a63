#pragma once

#include "core/model/Level.h"
#include "widgets/picture/Picture.h"

#include <map>

namespace tiltyard {

class Form;
class Stage;
struct PlacedVolume;

/// Keeps the triangles of a level's meshes and waters from one frame to the next.
class LevelFacets {
public:
    /// A solid or a volume at `place`, with no colour yet. A box, sphere or cylinder is a stretched unit shape.
    Piece pieceOf(const Stage& stage, const Solid& solid, const Form& form, const Transform& place);
    Piece pieceOf(const Stage& stage, const PlacedVolume& volume, double t);

    /// The surface of a liquid, without the parts where a higher volume wins.
    Piece liquidOf(const Stage& stage, const PlacedVolume& volume, double t);

    /// Forgets what has not been asked for since the last call.
    void sweep();

private:
    struct Mesh {
        Shape shape;
        Vec3 scale{1};
        std::shared_ptr<const Model> model;
        SharedFacets facets;
        bool used = false;
    };

    struct Liquid {
        std::vector<std::pair<SharedFacets, Mat4>> shapes; ///< Its own and those that cut it.
        SharedFacets facets;
        bool used = false;
    };

    using Meshes = std::map<std::string, Mesh>;

    template <class Item>
    static Piece pieceFrom(Meshes& meshes, const Stage& stage, const Item& item, const Form& form,
                           const Transform& place);

    Meshes solids_;
    Meshes volumes_;
    std::map<std::string, Liquid> liquids_;
};

} // namespace tiltyard
