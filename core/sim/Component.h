#pragma once

#include <memory>

namespace tiltyard::sim {

/// State that only some kinds of actor have. It is copied as a value, like `std::optional`, but lives on the heap, so
/// that the other kinds carry one null pointer.
template <class T>
class Component {
public:
    Component() = default;
    Component(T value) : value_(std::make_unique<T>(std::move(value))) {}
    Component(const Component& other) : value_(other ? std::make_unique<T>(*other) : nullptr) {}
    Component(Component&&) noexcept = default;
    Component& operator=(Component other) noexcept {
        value_ = std::move(other.value_);
        return *this;
    }
    ~Component() = default;

    explicit operator bool() const { return value_ != nullptr; }
    T* get() { return value_.get(); }
    const T* get() const { return value_.get(); }
    T& operator*() { return *value_; }
    const T& operator*() const { return *value_; }
    T* operator->() { return get(); }
    const T* operator->() const { return get(); }

private:
    std::unique_ptr<T> value_;
};

} // namespace tiltyard::sim
