#include "core/model/ValueRef.h"

namespace tiltyard::inline model {

bool& ValueRef::flag() const {
    return *static_cast<bool*>(value_);
}

int& ValueRef::integer() const {
    return *static_cast<int*>(value_);
}

double& ValueRef::number() const {
    return *static_cast<double*>(value_);
}

std::string& ValueRef::string() const {
    return *static_cast<std::string*>(value_);
}

Vec2& ValueRef::vector2() const {
    return *static_cast<Vec2*>(value_);
}

Vec3& ValueRef::vector3() const {
    return *static_cast<Vec3*>(value_);
}

void ValueRef::select(std::size_t index) const {
    if (index != asConst().index()) {
        type_->operations.select(value_, index);
    }
}

ValueRef ValueRef::at(std::size_t position) const {
    return {*type_->element, field_, type_->operations.edit(value_, position)};
}

ValueRef ValueRef::insert(std::size_t position) const {
    type_->operations.insert(value_, position);
    return at(position);
}

void ValueRef::erase(std::size_t position) const {
    type_->operations.erase(value_, position);
}

ValueRef ValueRef::getOrCreate() const {
    if (kind() != Kind::Optional) {
        return *this;
    }
    return asConst().count() == 0 ? insert(0) : at(0);
}

ValueRef ValueRef::member(const Field& field) const {
    return {*field.type, &field, field.locate(value_)};
}

UnknownKeys& ValueRef::unknownKeys() const {
    return *type_->operations.unknown(value_);
}

void ValueRef::makeExplicit(const Field& field, const Project& project) const {
    const ValueRef optional = member(field);
    if (optional.kind() != Kind::Optional || optional.asConst().count() > 0) {
        return;
    }
    if (field.fallback != nullptr) {
        field.fallback(project, value_, optional.value_);
    } else {
        optional.insert(0);
    }
}

ValueRef ValueRef::activeAlternative() const {
    const Field& alternative = type_->fields[asConst().index()];
    return {*alternative.type, &alternative, type_->operations.edit(value_, 0)};
}

void ValueRef::assign(const ConstValueRef& value) const {
    type_->operations.assign(value_, value.value_);
}

void ValueRef::clear() const {
    type_->operations.assign(value_, type_->operations.defaultValue);
}

std::optional<ValueRef> ValueRef::find(const Path& path) const {
    if (!asConst().find(path)) {
        return std::nullopt;
    }
    ValueRef ref = *this;
    for (std::size_t step = 0; step < path.size(); ++step) {
        ref = ref.getOrCreate();
        if (path.hasIndex(step)) {
            ref = ref.at(path.index(step));
        } else if (ref.kind() == Kind::Record) {
            ref = ref.member(*ref.type().find(path.key(step)));
        } else {
            ref = ref.activeAlternative();
        }
    }
    return ref;
}

} // namespace tiltyard::inline model
