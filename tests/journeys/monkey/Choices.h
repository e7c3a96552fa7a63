#pragma once

#include "core/geometry/Random.h"

#include <QWidget>

#include <initializer_list>

namespace tiltyard::test {

/// Seeded choices.
class Choices : public Random {
public:
    using Random::Random;

    /// The list must not be empty.
    template <class List>
    auto oneOf(const List& list) {
        return *std::next(std::begin(list),
                          static_cast<std::ptrdiff_t>(below(static_cast<std::size_t>(std::size(list)))));
    }

    template <class Value>
    Value oneOf(std::initializer_list<Value> values) {
        return oneOf<std::initializer_list<Value>>(values);
    }

    QPoint pointIn(const QWidget& widget) {
        return QPointF{between(1, widget.width() - 1), between(1, widget.height() - 1)}.toPoint();
    }

    Qt::KeyboardModifiers modifiers() {
        return chance(0.8) ? Qt::NoModifier : oneOf({Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier});
    }
};

} // namespace tiltyard::test
