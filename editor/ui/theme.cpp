#include "editor/ui/theme.h"

#include "core/base/files.h"
#include "editor/ui/restyling.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QProxyStyle>

#include <optional>

namespace gloam {
namespace {

constexpr QColor themeDisabledText{0x5f, 0x64, 0x78};
constexpr QColor themeHighlight{0x3a, 0x46, 0x66};

class TintedIconEngine final : public QIconEngine {
public:
    TintedIconEngine(const QString& name, std::optional<QColor> color)
        : m_path(":/icons/" + name + ".png"), m_color(color)
    {
    }

    QIconEngine* clone() const override { return new TintedIconEngine(*this); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        const QColor usual = m_color.value_or(state == QIcon::On ? theme::accent : theme::text);
        const QColor color = mode == QIcon::Disabled ? themeDisabledText : usual;
        const int side = std::min(size.width(), size.height());
        const QString key = m_path + color.name() + QString::number(side);
        QPixmap drawn;
        if (side > 0 && !QPixmapCache::find(key, &drawn)) {
            drawn = QPixmap(side, side);
            drawn.fill(Qt::transparent);
            if (const QImage shape(m_path); !shape.isNull()) {
                QPainter painter(&drawn);
                painter.drawImage(0, 0, shape.scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
                painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
                painter.fillRect(drawn.rect(), QColor(color.rgb()));
            }
            QPixmapCache::insert(key, drawn);
        }
        return drawn;
    }

private:
    QString m_path;
    std::optional<QColor> m_color;
};

/// Fusion, with the editor's own icons in dialogs.
class ThemeStyle final : public QProxyStyle {
public:
    ThemeStyle() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* answer) const override
    {
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_ComboBox_Popup || hint == SH_EtchDisabledText)
            return 0;
        return QProxyStyle::styleHint(hint, option, widget, answer);
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override
    {
        return metric == PM_ToolBarExtensionExtent ? 20 : QProxyStyle::pixelMetric(metric, option, widget);
    }

    QIcon standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const override
    {
        switch (which) {
        case SP_MessageBoxInformation:
        case SP_MessageBoxQuestion:
            return icon("info", theme::selection);
        case SP_MessageBoxWarning:
            return icon("warning", theme::warning);
        case SP_MessageBoxCritical:
            return icon("error", theme::error);
        case SP_LineEditClearButton:
            return icon("close", theme::dimText);
        case SP_ToolBarHorizontalExtensionButton:
            return icon("chevron-right");
        case SP_ToolBarVerticalExtensionButton:
            return icon("chevron-down");
        default:
            return QProxyStyle::standardIcon(which, option, widget);
        }
    }
};

QPalette themePalette()
{
    QPalette palette(theme::raised, theme::panel);
    palette.setColor(QPalette::Base, theme::field);
    palette.setColor(QPalette::AlternateBase, theme::panel);
    palette.setColor(QPalette::Highlight, themeHighlight);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::PlaceholderText, theme::dimText);
    palette.setColor(QPalette::Link, theme::selection);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, theme::text);
        palette.setColor(QPalette::Disabled, role, themeDisabledText);
    }
    return palette;
}

QString themeStyleSheet()
{
    const std::initializer_list<std::pair<const char*, QColor>> colors{{"@backdrop", theme::backdrop},
                                                                       {"@field", theme::field},
                                                                       {"@panel", theme::panel},
                                                                       {"@raised", theme::raised},
                                                                       {"@border", theme::border},
                                                                       {"@text", theme::text},
                                                                       {"@dimText", theme::dimText},
                                                                       {"@accent", theme::accent},
                                                                       {"@error", theme::error},
                                                                       {"@highlight", themeHighlight},
                                                                       {"@disabledText", themeDisabledText}};
    QString sheet = QString::fromUtf8(readFile(":/theme.qss"));
    for (const auto& [name, color] : colors)
        sheet.replace(name, color.name());
    return sheet;
}

} // namespace

void applyTheme()
{
    QApplication::setStyle(new ThemeStyle);
    QApplication::setPalette(themePalette());
    QApplication::setWindowIcon(QIcon(":/icons/gloam.png"));
    qApp->setStyleSheet(themeStyleSheet());
    static EarlyRestylingFilter filter;
    qApp->installEventFilter(&filter);
}

QIcon icon(const QString& name)
{
    return QIcon(new TintedIconEngine(name, {}));
}

QIcon icon(const QString& name, const QColor& color)
{
    return QIcon(new TintedIconEngine(name, color));
}

QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QString plainMenuText(QString text)
{
    return text.replace('&', "&&").replace('\t', ' ').replace('\n', ' ');
}

} // namespace gloam
