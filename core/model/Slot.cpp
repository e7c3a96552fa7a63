#include "core/model/Slot.h"

namespace tiltyard {

bool& Slot::flag() const {
    return *static_cast<bool*>(value_);
}

int& Slot::integer() const {
    return *static_cast<int*>(value_);
}

double& Slot::number() const {
    return *static_cast<double*>(value_);
}

std::string& Slot::string() const {
    return *static_cast<std::string*>(value_);
}

Vec2& Slot::vector2() const {
    return *static_cast<Vec2*>(value_);
}

Vec3& Slot::vector3() const {
    return *static_cast<Vec3*>(value_);
}

void Slot::select(std::size_t index) const {
    if (index != view().index()) {
        type_->operations.select(value_, index);
    }
}

Slot Slot::at(std::size_t position) const {
    return {*type_->element, field_, type_->operations.edit(value_, position)};
}

Slot Slot::insert(std::size_t position) const {
    type_->operations.insert(value_, position);
    return at(position);
}

void Slot::erase(std::size_t position) const {
    type_->operations.erase(value_, position);
}

Slot Slot::present() const {
    if (kind() != Kind::Optional) {
        return *this;
    }
    return view().count() == 0 ? insert(0) : at(0);
}

Slot Slot::member(const Field& field) const {
    return {*field.type, &field, field.locate(value_)};
}

UnknownKeys& Slot::unknownKeys() const {
    return *type_->operations.unknown(value_);
}

void Slot::spellOut(const Field& field, const Project& project) const {
    const Slot optional = member(field);
    if (optional.kind() != Kind::Optional || optional.view().count() > 0) {
        return;
    }
    if (field.fallback != nullptr) {
        field.fallback(project, value_, optional.value_);
    } else {
        optional.insert(0);
    }
}

Slot Slot::held() const {
    const Field& alternative = type_->fields[view().index()];
    return {*alternative.type, &alternative, type_->operations.edit(value_, 0)};
}

void Slot::assign(const View& value) const {
    type_->operations.assign(value_, value.value_);
}

void Slot::clear() const {
    type_->operations.assign(value_, type_->operations.blank);
}

std::optional<Slot> Slot::find(const Path& path) const {
    if (!view().find(path)) {
        return std::nullopt;
    }
    Slot slot = *this;
    for (std::size_t step = 0; step < path.size(); ++step) {
        slot = slot.present();
        if (path.hasIndex(step)) {
            slot = slot.at(path.index(step));
        } else if (slot.kind() == Kind::Record) {
            slot = slot.member(*slot.type().find(path.key(step)));
        } else {
            slot = slot.held();
        }
    }
    return slot;
}

} // namespace tiltyard
