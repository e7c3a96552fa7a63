#pragma once

#include <cstddef>
#include <initializer_list>
#include <iterator>
#include <memory>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

namespace tiltyard {

/// A list of named items that is cheap to copy: copies share every item until one of them edits it.
/// So an edit costs what it touches, and an item that two versions of a project share has one address in both.
template <class T>
class Items {
    using Cells = std::vector<std::shared_ptr<T>>;

public:
    class Iterator {
    public:
        using iterator_category = std::forward_iterator_tag;
        using value_type = T;
        using difference_type = std::ptrdiff_t;
        using pointer = const T*;
        using reference = const T&;

        Iterator() = default;
        explicit Iterator(const std::shared_ptr<T>* cell) : cell_(cell) {}
        const T& operator*() const { return **cell_; }
        const T* operator->() const { return cell_->get(); }
        Iterator& operator++() { return *this = Iterator(cell_ + 1); }
        Iterator operator++(int) { return Iterator(cell_++); }
        bool operator==(const Iterator&) const = default;

    private:
        const std::shared_ptr<T>* cell_ = nullptr;
    };

    using value_type = T;

    Items() = default;
    Items(std::initializer_list<T> items) {
        for (const T& item : items) {
            add(item);
        }
    }

    std::size_t size() const { return cells_ ? cells_->size() : 0; }
    bool empty() const { return size() == 0; }
    const T& operator[](std::size_t index) const { return *(*cells_)[index]; }
    Iterator begin() const { return Iterator(cells_ ? cells_->data() : nullptr); }
    Iterator end() const { return Iterator(cells_ ? cells_->data() + cells_->size() : nullptr); }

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

    /// The item, to be changed. The reference is good until this list is next copied.
    T& edit(std::size_t index) {
        std::shared_ptr<T>& cell = ownCells()[index];
        if (cell.use_count() > 1) {
            cell = std::make_shared<T>(*cell);
        }
        return *cell;
    }

    T& insert(std::size_t index, T item) {
        Cells& cells = ownCells();
        return **cells.insert(cells.begin() + static_cast<std::ptrdiff_t>(index), std::make_shared<T>(std::move(item)));
    }

    T& add(T item) { return insert(size(), std::move(item)); }

    void erase(std::size_t index) {
        Cells& cells = ownCells();
        cells.erase(cells.begin() + static_cast<std::ptrdiff_t>(index));
    }

    bool operator==(const Items& other) const {
        if (cells_ == other.cells_) {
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
    Cells& ownCells() {
        if (!cells_) {
            cells_ = std::make_shared<Cells>();
        } else if (cells_.use_count() > 1) {
            cells_ = std::make_shared<Cells>(*cells_);
        }
        return *cells_;
    }

    std::shared_ptr<Cells> cells_;
};

} // namespace tiltyard
