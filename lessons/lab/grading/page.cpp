#include "lessons/lab/grading/page.hpp"

#include <fmt/format.h>

#include "games/base/paths.hpp"
#include "games/base/text.hpp"

namespace inarow::lab {

std::string lab_page(std::string_view title, std::string_view body) {
    return fmt::format(R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{}</title>
<style>
{}</style>
<main>
{}</main>
</html>
)",
                       escape_markup(title), read_text(shared_path("lab/page.css")), body);
}

}  // namespace inarow::lab
