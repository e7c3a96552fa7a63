#include "widgets/controls/Theme.h"

#include "widgets/controls/StyleSheet.h"

#include <QApplication>
#include <QPalette>
#include <QStyle>
#include <QWidget>

namespace tiltyard::controls {
namespace {

Theme darkTheme() {
    return {.kind = ThemeKind::Dark,
            .window = 0x17191d,
            .panel = 0x212429,
            .field = 0x17191d,
            .raised = 0x30343c,
            .border = 0x3a3f48,
            .text = 0xe1e4ea,
            .mutedText = 0x9ba2af,
            .faintText = 0x646b78,
            .accent = 0x3d7fe8,
            .onAccent = 0xffffff,
            .selection = 0x28426b,
            .good = 0x5cc689,
            .warning = 0xf0b84f,
            .error = 0xf47a74,
            .axes = {0xe8605c, 0x78c257, 0x5596f0},
            .series = {0x5aa5f5, 0xf5a142, 0x4cc9a0, 0xe87bb0, 0xe3d35a, 0xa78bf0, 0xf07862, 0x9fb0c3}};
}

Theme lightTheme() {
    return {.kind = ThemeKind::Light,
            .window = 0xe4e7ec,
            .panel = 0xf6f7f9,
            .field = 0xffffff,
            .raised = 0xe6e9ee,
            .border = 0xc8cdd6,
            .text = 0x1d222b,
            .mutedText = 0x596170,
            .faintText = 0x9aa1ad,
            .accent = 0x2468d6,
            .onAccent = 0xffffff,
            .selection = 0xcddffa,
            .good = 0x197a45,
            .warning = 0x9c6200,
            .error = 0xc4302b,
            .axes = {0xd23f3a, 0x3f9426, 0x2a6fdb},
            .series = {0x1f6fcc, 0xcc6d00, 0x0b8a66, 0xbf3f85, 0x8f8000, 0x7250d1, 0xc9442b, 0x5a6b80}};
}

Theme& themeInUse() {
    static Theme inUse = darkTheme();
    return inUse;
}

QPalette paletteOf(const Theme& colours) {
    QPalette palette(colours.raised, colours.panel);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.faintText);
    }
    palette.setColor(QPalette::Base, colours.field);
    palette.setColor(QPalette::AlternateBase, blended(colours.panel, colours.raised, 0.35));
    palette.setColor(QPalette::ToolTipBase, colours.raised);
    palette.setColor(QPalette::Highlight, colours.selection);
    palette.setColor(QPalette::PlaceholderText, colours.mutedText);
    palette.setColor(QPalette::Link, blended(colours.accent, colours.text, 0.25));
    palette.setColor(QPalette::Mid, colours.border);
    return palette;
}

/// Sets a property that the style sheet selects on.
void restyle(QWidget* widget, const char* property, const QString& value) {
    if (widget->property(property).toString() == value) {
        return;
    }
    widget->setProperty(property, value);
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
    }
}

} // namespace

const Theme& theme() {
    return themeInUse();
}

void applyTheme(ThemeKind kind) {
    themeInUse() = kind == ThemeKind::Dark ? darkTheme() : lightTheme();
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle(QStringLiteral("Fusion"));
    }
    QApplication::setPalette(paletteOf(theme()));
    qApp->setStyleSheet(styleSheetFor(theme()));
}

QColor blended(const QColor& from, const QColor& to, double fraction) {
    const auto between = [fraction](float a, float b) { return a + (b - a) * static_cast<float>(fraction); };
    return QColor::fromRgbF(between(from.redF(), to.redF()), between(from.greenF(), to.greenF()),
                            between(from.blueF(), to.blueF()), between(from.alphaF(), to.alphaF()));
}

void setWidgetStyle(QWidget* widget, WidgetStyle widgetStyle) {
    static constexpr std::array names{"", "title", "heading", "muted", "good", "warning", "error", "primary", "card"};
    restyle(widget, "look", QLatin1String(names[static_cast<std::size_t>(widgetStyle)]));
}

void setInheritedStyle(QWidget* widget, bool inherited) {
    restyle(widget, "inherited", inherited ? QStringLiteral("true") : QString());
}

} // namespace tiltyard::controls
