#pragma once

#include "core/model/Type.h"
#include "widgets/controls/Numbers.h"

#include <QLineEdit>

#include <optional>

namespace tiltyard::controls {

/// A number that is typed, dragged sideways or stepped with the arrow keys, with its unit beside it.
/// It takes a decimal point or comma in any language, sums such as `1.8 / 2`, and changes such as `*1.1` or `+=2`.
class NumberEdit : public QLineEdit {
    Q_OBJECT

public:
    explicit NumberEdit(QWidget* parent = nullptr);

    double value() const { return value_; }

    /// Emits nothing, and leaves alone what is being typed.
    void setValue(double value);

    /// Shows that the selected things have different values. Drags, steps and typed changes then come as `changedEach`.
    void setMixed();

    /// Shows that there is no value, with a word for what that means.
    void setBlank(const QString& meaning);

    /// Shows the value as one that is inherited, not set.
    void setInherited(bool inherited);

    void setRange(const Range& range);
    void setUnit(Unit unit);
    void setSuffix(const QString& suffix);
    void setInteger(bool integer);

    /// What an arrow key adds. Dragging adds this every few pixels. Shift makes it ten times less.
    void setStep(double step);

    /// Marks the field as the X, Y or Z (0, 1, 2) of a vector.
    void setAxis(int axis);

    /// Ends a drag as Esc does.
    void cancelDrag();

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    /// The user has committed a value: by typing, by a key, or at the end of a drag.
    void edited(double value);

    /// At each step of a drag, which ends in `edited` or `dragCancelled`.
    void dragged(double value);
    void dragCancelled();

    /// In place of `edited` and `dragged` while the values are mixed. A drag's change is from where it began.
    void changedEach(const tiltyard::controls::NumberChange& change);
    void draggedEach(const tiltyard::controls::NumberChange& change);

    /// The user has deleted the number.
    void emptied();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Drag {
        double startValue = 0;
        double unrounded = 0;
        double lastX = 0;
        bool moved = false;
        std::optional<double> offset; ///< Set if the values are mixed.
    };

    void showValue();
    void commitText();
    void commitValue(double value);
    void commitChange(const NumberChange& change);
    double constrain(double value) const;

    double value_ = 0;
    double step_ = 0.1;
    Range range_;
    QString suffix_;
    int axis_ = -1;
    bool integer_ = false;
    bool blank_ = false;
    bool mixed_ = false;
    std::optional<Drag> drag_;
};

} // namespace tiltyard::controls
