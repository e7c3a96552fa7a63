#pragma once

#include <QColor>
#include <QObject>

#include <array>
#include <cstdint>

class QWidget;

namespace tiltyard::controls {

enum class ThemeKind : std::uint8_t { Dark, Light };

/// Every colour of the interface. Read it while painting: a change of theme repaints all widgets.
struct Theme {
    ThemeKind kind = ThemeKind::Dark;

    QColor window; ///< Bars, and the gaps between panels.
    QColor panel;  ///< Behind lists, plots and forms.
    QColor field;  ///< Inside things that are typed in, and behind cells.
    QColor raised; ///< Buttons, headings and what the pointer is over.
    QColor border; ///< Outlines and grid lines.

    QColor text;
    QColor mutedText; ///< Units, hints and axis labels.
    QColor faintText; ///< What is disabled.

    QColor accent;
    QColor onAccent;  ///< Text on `accent`.
    QColor selection; ///< Behind selected rows and cells, under `text`.

    QColor good;
    QColor warning;
    QColor error;

    std::array<QColor, 3> axes;   ///< X, Y and Z.
    std::array<QColor, 8> series; ///< For plots and lanes.

    bool dark() const { return kind == ThemeKind::Dark; }
    QColor seriesColour(std::size_t index) const { return series[index % series.size()]; }
};

const Theme& theme();

/// Restyles the whole application.
void applyTheme(ThemeKind kind);

/// `from` at 0 and `to` at 1.
QColor blended(const QColor& from, const QColor& to, double fraction);

/// Ready-made styles that follow the theme, so that no widget needs a style sheet of its own.
enum class WidgetStyle : std::uint8_t {
    Plain,
    Title,   ///< A label: large.
    Heading, ///< A label: bold.
    Muted,   ///< A label: a hint.
    Good,    ///< A label.
    Warning, ///< A label.
    Error,   ///< A label.
    Primary, ///< A push button: the one thing to do next.
    Card,    ///< A frame: a raised, rounded box.
};

void setWidgetStyle(QWidget* widget, WidgetStyle widgetStyle);

/// Dims a line edit or combo box whose value is inherited, not set.
void setInheritedStyle(QWidget* widget, bool inherited);

} // namespace tiltyard::controls
