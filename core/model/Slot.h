#pragma once

#include "core/model/View.h"

namespace tiltyard {

/// A value in a project that can be changed through its description. Going down into an item of the project stops
/// sharing that item with other versions, so read through `view()` first and go only where a change is due.
class Slot {
public:
    template <class Struct>
        requires requires { Struct::type(); }
    explicit Slot(Struct& record) : Slot(Struct::type(), nullptr, &record) {}

    View view() const { return {*type_, field_, value_}; }
    const Type& type() const { return *type_; }
    Kind kind() const { return type_->kind; }
    const Field* field() const { return field_; }

    // Each of these is for the kind that it names.
    bool& flag() const;
    int& integer() const;
    double& number() const;
    std::string& string() const;
    Vec2& vector2() const;
    Vec3& vector3() const;

    /// Of a choice or a one-of. Another alternative starts at its default.
    void select(std::size_t index) const;

    /// Of a list, or of an optional as a list of at most one.
    Slot at(std::size_t position) const;
    Slot insert(std::size_t position) const;
    Slot append() const { return insert(view().count()); }
    void erase(std::size_t position) const;

    /// Of an optional: its value, made blank if there was none. Of any other kind: this slot.
    Slot present() const;

    /// Of a record.
    Slot member(const Field& field) const;
    UnknownKeys& unknownKeys() const;

    /// Of a record: gives an optional field that is left out the value that it has in effect.
    void spellOut(const Field& field, const Project& project) const;

    /// Of a one-of: the alternative that it holds.
    Slot held() const;

    /// Copies a value of the same type.
    void assign(const View& value) const;

    /// Empties a list, string or optional, and gives anything else its type's initial value.
    void clear() const;

    /// The value at `path` below this one, if it is there.
    std::optional<Slot> find(const Path& path) const;

    template <class Struct>
    Struct* as() const {
        return type_ == &Struct::type() ? static_cast<Struct*>(value_) : nullptr;
    }

private:
    Slot(const Type& type, const Field* field, void* value) : type_(&type), field_(field), value_(value) {}

    const Type* type_;
    const Field* field_;
    void* value_;
};

} // namespace tiltyard
