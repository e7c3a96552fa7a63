#pragma once

#include "core/model/ConstValueRef.h"

namespace tiltyard::inline model {

/// A mutable reflected reference to a value in a project. Descending into an item unshares it from other versions of
/// the project, so read through `asConst()` first and descend only where a change is needed.
class ValueRef {
public:
    template <class Struct>
        requires requires { Struct::type(); }
    explicit ValueRef(Struct& record) : ValueRef(Struct::type(), nullptr, &record) {}

    ConstValueRef asConst() const { return {*type_, field_, value_}; }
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
    ValueRef at(std::size_t position) const;
    ValueRef insert(std::size_t position) const;
    ValueRef append() const { return insert(asConst().count()); }
    void erase(std::size_t position) const;

    /// Of an optional: its value, default-constructed if there was none. Of any other kind: this reference.
    ValueRef getOrCreate() const;

    /// Of a record.
    ValueRef member(const Field& field) const;
    UnknownKeys& unknownKeys() const;

    /// Of a record: sets an omitted optional field to its effective value.
    void makeExplicit(const Field& field, const Project& project) const;

    /// Of a one-of: the alternative that it holds.
    ValueRef activeAlternative() const;

    /// Copies a value of the same type.
    void assign(const ConstValueRef& value) const;

    /// Empties a list, string or optional, and gives anything else its type's initial value.
    void clear() const;

    /// The value at `path` below this one, if it is there.
    std::optional<ValueRef> find(const Path& path) const;

    template <class Struct>
    Struct* as() const {
        return type_ == &Struct::type() ? static_cast<Struct*>(value_) : nullptr;
    }

private:
    ValueRef(const Type& type, const Field* field, void* value) : type_(&type), field_(field), value_(value) {}

    const Type* type_;
    const Field* field_;
    void* value_;
};

} // namespace tiltyard::inline model
