#pragma once

#include "core/analysis/bones/Coverage.h"
#include "core/analysis/bones/Snapping.h"
#include "core/model/Path.h"
#include "core/model/Rig.h"

#include <QObject>

namespace tiltyard {

class Document;
struct SightLine;

/// How the designer is looking at a weapon. None of it is saved.
struct WorkbenchOptions {
    bool inHand = false;
    bool coverage = false;
    Hand hand = Hand::Right;
    std::string clip; ///< What the wielder plays. Empty is its idle clip.
    BoneSnap snap = BoneSnap::Middle;
    std::optional<int> boneCount;     ///< For a suggestion.
    std::optional<std::size_t> trace; ///< The chosen trace. One that the file leaves out has no path to select.

    bool operator==(const WorkbenchOptions&) const = default;
};

/// The weapon and the character that the Weapons workspace shows: those last selected. It measures them on demand.
class Workbench : public QObject {
    Q_OBJECT

public:
    explicit Workbench(Document& document);

    Document& document() const { return document_; }
    const WorkbenchOptions& options() const { return options_; }

    /// `set(&WorkbenchOptions::inHand, true)`
    template <class Value>
    void set(Value WorkbenchOptions::*option, std::type_identity_t<Value> value) {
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
    void chooseCharacter(std::size_t index);
    void editCharacter(const QString& name, const std::function<void(Character&)>& change);

    /// Whether the character is being worked on, and not the weapon.
    bool onCharacter() const { return character() && (onCharacter_ || !weapon()); }
    bool showsWielder() const { return onCharacter() || (options_.inHand && weapon()); }

    /// Null while the weapon has no model with a surface.
    std::shared_ptr<const WeaponMesh> mesh() const;
    bool hasModel() const;

    /// Only with a mesh.
    const Anatomy& anatomy() const;
    std::optional<Coverage> coverage() const;

    const Rig& rig() const;
    const Clip* clip() const;
    void setTime(double time) { time_ = time; }
    std::array<Layer, 1> layers() const;

    /// From the weapon's model to the world: in the hand, or else standing on the ground.
    Mat4 weaponSpace() const;
    Vec3 inWorld(const Vec3& onWeapon) const;
    Vec3 onWeapon(const Vec3& inWorld) const;

    /// Where a line of sight in the world puts a bone, in the model's space.
    std::optional<Vec3> placeUnder(const SightLine& sight, BoneSnap snap) const;

    /// The world's box round what is shown.
    Bounds extent() const;

signals:
    /// Anything above but the time.
    void changed();

private:
    /// Keeps to one item of a list through renames, reordering and removals.
    struct Followed {
        std::optional<std::size_t> index;
        std::string name;
    };

    struct Measured {
        std::shared_ptr<const WeaponMesh> mesh;
        Weapon weapon;
        Anatomy anatomy;
        std::optional<Coverage> coverage;
    };

    void follow(bool selectionChanged);
    const Measured& measured() const;

    Document& document_;
    WorkbenchOptions options_;
    Followed weapon_;
    Followed character_;
    bool onCharacter_ = false;
    double time_ = 0;
    mutable std::optional<Measured> measured_;
    mutable std::optional<Rig> rig_;
};

} // namespace tiltyard
