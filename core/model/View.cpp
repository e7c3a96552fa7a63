#include "core/model/View.h"

namespace tiltyard {
namespace {

std::optional<View> stepDown(View from, const Path& path, std::size_t step) {
    if (from.kind() == Kind::Optional) {
        if (from.count() == 0) {
            return std::nullopt;
        }
        from = from.at(0);
    }
    if (path.hasIndex(step)) {
        const bool there = from.kind() == Kind::List && path.index(step) < from.count();
        return there ? std::optional(from.at(path.index(step))) : std::nullopt;
    }
    const Field* field = from.type().find(path.key(step));
    if (field == nullptr) {
        return std::nullopt;
    }
    if (from.kind() == Kind::Record) {
        return from.member(*field);
    }
    return from.held().field() == field ? std::optional(from.held()) : std::nullopt;
}

} // namespace

bool View::flag() const {
    return *static_cast<const bool*>(value_);
}

int View::integer() const {
    return *static_cast<const int*>(value_);
}

double View::number() const {
    return *static_cast<const double*>(value_);
}

const std::string& View::string() const {
    return *static_cast<const std::string*>(value_);
}

Vec2 View::vector2() const {
    return *static_cast<const Vec2*>(value_);
}

Vec3 View::vector3() const {
    return *static_cast<const Vec3*>(value_);
}

std::size_t View::index() const {
    return type_->operations.index(value_);
}

std::size_t View::count() const {
    return type_->operations.count(value_);
}

View View::at(std::size_t position) const {
    return {*type_->element, field_, type_->operations.at(value_, position)};
}

// `locate` and `unknown` only work out an address, so they serve reading as well as writing.
View View::member(const Field& field) const {
    return {*field.type, &field, field.locate(const_cast<void*>(value_))};
}

const UnknownKeys& View::unknownKeys() const {
    return *type_->operations.unknown(const_cast<void*>(value_));
}

bool View::applies(const Field& field) const {
    return field.applies == nullptr || field.applies(value_);
}

View View::defaultOf(const Field& field) const {
    return View(*type_, field_, type_->operations.blank).member(field);
}

std::string_view View::name() const {
    if (kind() != Kind::Record || type_->fields.front().refers != Refers::OwnName) {
        return {};
    }
    return member(type_->fields.front()).string();
}

View View::held() const {
    const Field& alternative = type_->fields[index()];
    return {*alternative.type, &alternative, type_->operations.at(value_, 0)};
}

std::optional<View> View::find(const Path& path) const {
    std::optional<View> found = *this;
    for (std::size_t step = 0; found && step < path.size(); ++step) {
        found = stepDown(*found, path, step);
    }
    return found;
}

bool View::operator==(const View& other) const {
    return type_ == other.type_ && (value_ == other.value_ || type_->operations.equal(value_, other.value_));
}

void walk(const View& root, const std::function<bool(const View&, const Path&)>& visit, const Path& rootPath) {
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
        walk(root.held(), visit, rootPath / root.held().field()->key);
    }
}

} // namespace tiltyard
