#include "widgets/controls/Icons.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace tiltyard::controls {
namespace {

class ThemedIcon : public QIconEngine {
public:
    ThemedIcon(QString name, QColor Theme::*colour) : name_(std::move(name)), colour_(colour) {}

    QIconEngine* clone() const override { return new ThemedIcon(name_, colour_); }
    QString iconName() override { return name_; }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QString colour = (mode == QIcon::Disabled ? theme().faintText : theme().*colour_).name();
        const QString key = QStringLiteral("%1%2 %3 %4").arg(name_, colour).arg(size.width()).arg(size.height());
        QPixmap drawn;
        if (size.isEmpty() || QPixmapCache::find(key, &drawn)) {
            return drawn;
        }
        drawn = QPixmap(size);
        drawn.fill(Qt::transparent);
        if (QFile file(QStringLiteral(":/icons/%1.svg").arg(name_)); file.open(QIODevice::ReadOnly)) {
            QSvgRenderer drawing(file.readAll().replace("currentColor", colour.toLatin1()));
            drawing.setAspectRatioMode(Qt::KeepAspectRatio);
            QPainter painter(&drawn);
            drawing.render(&painter);
        } else {
            qWarning("There is no icon named %s.", qPrintable(name_));
        }
        QPixmapCache::insert(key, drawn);
        return drawn;
    }

private:
    QString name_;
    QColor Theme::*colour_;
};

} // namespace

QIcon icon(const QString& name) {
    return icon(name, &Theme::text);
}

QIcon icon(const QString& name, QColor Theme::*colour) {
    return name.isEmpty() ? QIcon() : QIcon(new ThemedIcon(name, colour));
}

} // namespace tiltyard::controls
