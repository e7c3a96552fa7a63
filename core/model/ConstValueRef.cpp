#include "core/model/ConstValueRef.h"

namespace tiltyard::inline model {
namespace {

std::optional<ConstValueRef> stepDown(ConstValueRef from, const Path& path, std::size_t step) {
    if (from.kind() == Kind::Optional) {
        if (from.count() == 0) {
            return std::nullopt;
        }
        from = from.at(0);
    }
    if (path.hasIndex(step)) {
        const bool exists = from.kind() == Kind::List && path.index(step) < from.count();
        return exists ? std::optional(from.at(path.index(step))) : std::nullopt;
    }
    const Field* field = from.type().find(path.key(step));
    if (field == nullptr) {
        return std::nullopt;
    }
    if (from.kind() == Kind::Record) {
        return from.member(*field);
    }
    return from.activeAlternative().field() == field ? std::optional(from.activeAlternative()) : std::nullopt;
}

} // namespace

bool ConstValueRef::flag() const {
    return *static_cast<const bool*>(value_);
}

int ConstValueRef::integer() const {
    return *static_cast<const int*>(value_);
}

double ConstValueRef::number() const {
    return *static_cast<const double*>(value_);
}

const std::string& ConstValueRef::string() const {
    return *static_cast<const std::string*>(value_);
}

Vec2 ConstValueRef::vector2() const {
    return *static_cast<const Vec2*>(value_);
}

Vec3 ConstValueRef::vector3() const {
    return *static_cast<const Vec3*>(value_);
}

std::size_t ConstValueRef::index() const {
    return type_->operations.index(value_);
}

std::size_t ConstValueRef::count() const {
    return type_->operations.count(value_);
}

ConstValueRef ConstValueRef::at(std::size_t position) const {
    return {*type_->element, field_, type_->operations.at(value_, position)};
}

// `locate` and `unknown` only compute an address, so they serve reading as well as writing.
ConstValueRef ConstValueRef::member(const Field& field) const {
    return {*field.type, &field, field.locate(const_cast<void*>(value_))};
}

const UnknownKeys& ConstValueRef::unknownKeys() const {
    return *type_->operations.unknown(const_cast<void*>(value_));
}

bool ConstValueRef::applies(const Field& field) const {
    return field.applies == nullptr || field.applies(value_);
}

ConstValueRef ConstValueRef::defaultOf(const Field& field) const {
    return ConstValueRef(*type_, field_, type_->operations.defaultValue).member(field);
}

std::string_view ConstValueRef::name() const {
    if (kind() != Kind::Record || type_->fields.front().referenceKind != ReferenceKind::OwnName) {
        return {};
    }
    return member(type_->fields.front()).string();
}

ConstValueRef ConstValueRef::activeAlternative() const {
    const Field& alternative = type_->fields[index()];
    return {*alternative.type, &alternative, type_->operations.at(value_, 0)};
}

std::optional<ConstValueRef> ConstValueRef::find(const Path& path) const {
    std::optional<ConstValueRef> found = *this;
    for (std::size_t step = 0; found && step < path.size(); ++step) {
        found = stepDown(*found, path, step);
    }
    return found;
}

bool ConstValueRef::operator==(const ConstValueRef& other) const {
    return type_ == other.type_ && (value_ == other.value_ || type_->operations.equal(value_, other.value_));
}

void walk(const ConstValueRef& root, const std::function<bool(const ConstValueRef&, const Path&)>& visit,
          const Path& rootPath) {
    if (!visit(root, rootPath)) {
        return;
    }
    if (root.kind() == Kind::Optional && root.count() == 1) {
        walk(root.at(0), visit, rootPath);
    } else if (root.kind() == Kind::List) {
        for (std::size_t i = 0; i < root.count(); ++i) {
            walk(root.at(i), visit, rootPath / i);
        }
    } else if (root.kind() == Kind::Record) {
        for (const Field& field : root.type().fields) {
            walk(root.member(field), visit, rootPath / field.key);
        }
    } else if (root.kind() == Kind::OneOf) {
        walk(root.activeAlternative(), visit, rootPath / root.activeAlternative().field()->key);
    }
}

} // namespace tiltyard::inline model
