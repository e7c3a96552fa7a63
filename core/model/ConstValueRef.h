#pragma once

#include "core/model/Path.h"
#include "core/model/Type.h"

#include <functional>

namespace tiltyard::inline model {

/// A read-only reflected reference to a value in a project. It is valid while that value lives.
class ConstValueRef {
public:
    template <class Struct>
        requires requires { Struct::type(); }
    explicit ConstValueRef(const Struct& record) : ConstValueRef(Struct::type(), nullptr, &record) {}

    const Type& type() const { return *type_; }
    Kind kind() const { return type_->kind; }

    /// The field that holds this value, or the optional or list around it. Null for the record that a walk began at.
    const Field* field() const { return field_; }

    /// The same in two versions of a project if they share the item that this value is in.
    const void* address() const { return value_; }

    // Each of these is for the kind that it names.
    bool flag() const;
    int integer() const;
    double number() const;
    const std::string& string() const;
    Vec2 vector2() const;
    Vec3 vector3() const;

    /// Of a choice or a one-of: which it is.
    std::size_t index() const;

    /// Of a list, or of an optional as a list of at most one.
    std::size_t count() const;
    ConstValueRef at(std::size_t position) const;

    /// Of a record.
    ConstValueRef member(const Field& field) const;
    const UnknownKeys& unknownKeys() const;

    /// Of a record: whether the field has any effect with the record's other values.
    bool applies(const Field& field) const;

    /// Of a record: the field's default.
    ConstValueRef defaultOf(const Field& field) const;

    /// Of a record: its name, which is empty if it has no such field.
    std::string_view name() const;

    /// Of a one-of: the alternative that it holds.
    ConstValueRef activeAlternative() const;

    /// The value at `path` below this one, if it is there. A path that ends on an optional gives the optional.
    std::optional<ConstValueRef> find(const Path& path) const;

    /// The record as its struct, or null if it is another.
    template <class Struct>
    const Struct* as() const {
        return type_ == &Struct::type() ? static_cast<const Struct*>(value_) : nullptr;
    }

    bool operator==(const ConstValueRef& other) const;

private:
    friend class ValueRef;
    ConstValueRef(const Type& type, const Field* field, const void* value)
        : type_(&type), field_(field), value_(value) {}

    const Type* type_;
    const Field* field_;
    const void* value_;
};

/// Calls `visit` on `root` and on every value below it, parents first. It returns whether to go further down.
void walk(const ConstValueRef& root, const std::function<bool(const ConstValueRef&, const Path&)>& visit,
          const Path& rootPath = {});

} // namespace tiltyard::inline model
