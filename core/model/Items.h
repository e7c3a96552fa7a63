#pragma once

#include <cstddef>
#include <initializer_list>
#include <iterator>
#include <memory>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

namespace tiltyard::inline model {

/// A list of named items that is cheap to copy: copies share every item until one of them edits it.
/// So an edit costs what it touches, and an item that two versions of a project share has one address in both.
template <class T>
class Items {
    using Entries = std::vector<std::shared_ptr<T>>;

public:
    class Iterator {
    public:
        using iterator_category = std::forward_iterator_tag;
        using value_type = T;
        using difference_type = std::ptrdiff_t;
        using pointer = const T*;
        using reference = const T&;

        Iterator() = default;
        explicit Iterator(const std::shared_ptr<T>* entry) : entry_(entry) {}
        const T& operator*() const { return **entry_; }
        const T* operator->() const { return entry_->get(); }
        Iterator& operator++() { return *this = Iterator(entry_ + 1); }
        Iterator operator++(int) { return Iterator(entry_++); }
        bool operator==(const Iterator&) const = default;

    private:
        const std::shared_ptr<T>* entry_ = nullptr;
    };

    using value_type = T;

    Items() = default;
    Items(std::initializer_list<T> items) {
        for (const T& item : items) {
            add(item);
        }
    }

    std::size_t size() const { return entries_ ? entries_->size() : 0; }
    bool empty() const { return size() == 0; }
    const T& operator[](std::size_t index) const { return *(*entries_)[index]; }
    Iterator begin() const { return Iterator(entries_ ? entries_->data() : nullptr); }
    Iterator end() const { return Iterator(entries_ ? entries_->data() + entries_->size() : nullptr); }

    std::optional<std::size_t> indexOf(std::string_view name) const {
        for (std::size_t i = 0; i < size(); ++i) {
            if ((*this)[i].name == name) {
                return i;
            }
        }
        return std::nullopt;
    }

    const T* find(std::string_view name) const {
        const auto index = indexOf(name);
        return index ? &(*this)[*index] : nullptr;
    }

    /// The item, unshared for editing. The reference is valid until this list is next copied.
    T& edit(std::size_t index) {
        std::shared_ptr<T>& entry = detach()[index];
        if (entry.use_count() > 1) {
            entry = std::make_shared<T>(*entry);
        }
        return *entry;
    }

    T& insert(std::size_t index, T item) {
        Entries& entries = detach();
        return **entries.insert(entries.begin() + static_cast<std::ptrdiff_t>(index),
                                std::make_shared<T>(std::move(item)));
    }

    T& add(T item) { return insert(size(), std::move(item)); }

    void erase(std::size_t index) {
        Entries& entries = detach();
        entries.erase(entries.begin() + static_cast<std::ptrdiff_t>(index));
    }

    bool operator==(const Items& other) const {
        if (entries_ == other.entries_) {
            return true;
        }
        if (size() != other.size()) {
            return false;
        }
        for (std::size_t i = 0; i < size(); ++i) {
            if (&(*this)[i] != &other[i] && (*this)[i] != other[i]) {
                return false;
            }
        }
        return true;
    }

private:
    Entries& detach() {
        if (!entries_) {
            entries_ = std::make_shared<Entries>();
        } else if (entries_.use_count() > 1) {
            entries_ = std::make_shared<Entries>(*entries_);
        }
        return *entries_;
    }

    std::shared_ptr<Entries> entries_;
};

} // namespace tiltyard::inline model
