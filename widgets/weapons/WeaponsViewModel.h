#pragma once

#include "core/authoring/bones/Coverage.h"
#include "core/authoring/bones/Snapping.h"
#include "core/model/Path.h"
#include "core/model/Rig.h"
#include "core/retarget/HumanoidMap.h"

#include <QObject>

#include <algorithm>

namespace tiltyard::document {
class Document;
} // namespace tiltyard::document

namespace tiltyard::render {
struct PickRay;
} // namespace tiltyard::render

namespace tiltyard::weapons {

/// What the viewport shows of a character that is being worked on.
enum class CharacterView : std::uint8_t {
    Body,     ///< Its capsule, sockets and hurt zones.
    Skeleton, ///< Its joints in the rest pose, with the humanoid map.
    Fit,      ///< Its clip, beside the rig that the clip was made for.
};

/// View settings of the Weapons workspace. None of them is saved.
struct WeaponViewOptions {
    bool inHand = false;
    bool coverage = false;
    Hand hand = Hand::Right;
    std::string clip; ///< What the wielder plays. Empty is its idle clip.
    authoring::BoneSnap snap = authoring::BoneSnap::Middle;
    std::optional<int> boneCount;     ///< For a suggestion.
    std::optional<std::size_t> trace; ///< The selected trace. An implicit one has no path in the document.
    CharacterView characterView = CharacterView::Body;
    retarget::HumanBone humanBone = retarget::HumanBone::Hips; ///< The one selected in the humanoid map.

    bool operator==(const WeaponViewOptions&) const = default;
};

/// View model of the Weapons workspace: the weapon and the character last selected. It analyses the mesh on demand.
class WeaponsViewModel : public QObject {
    Q_OBJECT

public:
    explicit WeaponsViewModel(document::Document& document);

    document::Document& document() const { return document_; }
    const WeaponViewOptions& options() const { return options_; }

    /// The chosen hand, except that a shield is always in the left.
    Hand hand() const { return weapon() && weapon()->shield ? Hand::Left : options_.hand; }

    /// `set(&WeaponViewOptions::inHand, true)`
    template <class Value>
    void set(Value WeaponViewOptions::*option, std::type_identity_t<Value> value) {
        if (options_.*option != value) {
            options_.*option = std::move(value);
            emit changed();
        }
    }

    /// Null if the project has none.
    const Weapon* weapon() const;
    Path weaponPath() const { return Path("weapons") / weapon_.index.value_or(0); }
    std::vector<std::size_t> selectedBones() const;
    void editWeapon(const QString& name, const std::function<void(Weapon&)>& change);

    /// Null if the project has none, and the mannequin then holds the weapon.
    const Character* character() const;
    Path characterPath() const { return Path("characters") / character_.index.value_or(0); }
    void selectCharacter(std::size_t index);
    void editCharacter(const QString& name, const std::function<void(Character&)>& change);

    /// Whether the character is being worked on, and not the weapon.
    bool isEditingCharacter() const { return character() && (editingCharacter_ || !weapon()); }
    bool showsWielder() const { return isEditingCharacter() || (options_.inHand && weapon()); }

    CharacterView characterView() const { return isEditingCharacter() ? options_.characterView : CharacterView::Body; }

    /// Null while the weapon has no model with a surface.
    std::shared_ptr<const authoring::WeaponMesh> mesh() const;
    bool hasModel() const;

    /// Requires a mesh.
    const authoring::WeaponParts& weaponParts() const;
    std::optional<authoring::Coverage> coverage() const;

    const Rig& rig() const;
    const retarget::HumanoidMap& humanoidMap() const;
    const Clip* clip() const;
    void setTime(double time) { time_ = time; }
    std::array<Layer, 1> layers() const;

    /// From the weapon's model to the world: in the hand, or else standing on the ground.
    Mat4 weaponToWorld() const;
    Vec3 toWorld(const Vec3& localPoint) const;
    Vec3 toLocal(const Vec3& worldPoint) const;

    /// The bone position that a world-space pick ray gives, in model space.
    std::optional<Vec3> positionUnder(const render::PickRay& pickRay, authoring::BoneSnap snap) const;

    /// Where the clip's own rig stands in the fit view.
    Vec3 sourcePosition() const { return {-std::max(rig().character().height, 1.8), 0, 0}; }

    /// World-space bounds of what is shown.
    Bounds worldBounds() const;

signals:
    /// Emitted for any change except of the time.
    void changed();

private:
    /// Tracks one item of a list through renames, reordering and removals.
    struct TrackedItem {
        std::optional<std::size_t> index;
        std::string name;
    };

    struct MeshAnalysis {
        std::shared_ptr<const authoring::WeaponMesh> mesh;
        Weapon weapon;
        authoring::WeaponParts weaponParts;
        std::optional<authoring::Coverage> coverage;
    };

    void syncToDocument(bool selectionChanged);
    const MeshAnalysis& analysis() const;

    document::Document& document_;
    WeaponViewOptions options_;
    TrackedItem weapon_;
    TrackedItem character_;
    bool editingCharacter_ = false;
    double time_ = 0;
    mutable std::optional<MeshAnalysis> analysis_;
    mutable std::optional<Rig> rig_;
    mutable std::optional<retarget::HumanoidMap> humanoidMap_; ///< Of `rig_`.
};

} // namespace tiltyard::weapons
