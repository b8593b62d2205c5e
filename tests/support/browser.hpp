// Opening a page that we wrote in a real browser.
#pragma once

#include <unistd.h>

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "games/base/files.hpp"
#include "games/host/process.hpp"

namespace inarow::test {

inline std::optional<fs::path> find_browser() {
    for (const char* name : {"chromium", "google-chrome", "chromium-browser"}) {
        if (auto path = host::find_program(name)) return path;
    }
    return std::nullopt;
}

// Loads a copy of a self-contained page in headless Chromium, and runs `script` there as the body
// of an async function. Returns its result: a string as it is, anything else as JSON.
// Throws if the script or the page's own code does. The page's Content-Security-Policy stays in
// force, and does not apply to `script`. A start costs about a second, so ask for much at once.
inline std::string run_in_browser(const fs::path& page, std::string_view script) {
    const auto browser = find_browser();
    if (!browser) throw std::runtime_error("this test needs Chromium on the PATH");

    // The probe goes before everything but the doctype, to see errors in the page's own scripts.
    // Its answer is in hexadecimal, which comes through --dump-dom unescaped.
    const std::string probe = R"(<script>
        const probeErrors = [];
        addEventListener('error', event => probeErrors.push(event.message));
        addEventListener('securitypolicyviolation', event => probeErrors.push(event.violatedDirective));
        addEventListener('load', async () => {
            let result;
            try { result = await (async () => {)" +
                              std::string(script) + R"(
            })(); } catch (error) { probeErrors.push(String(error)); }
            const text = probeErrors.length ? '-' + probeErrors.join('\n')
                : '+' + (typeof result === 'string' ? result : JSON.stringify(result));
            document.documentElement.replaceChildren('probe' + 'Result=' + Array.from(
                new TextEncoder().encode(text), byte => byte.toString(16).padStart(2, '0')).join(''));
        });</script>)";
    std::string html = read_file(page, std::size_t{256} << 20U);
    html.insert(html.starts_with("<!") ? html.find('>') + 1 : 0,
                "<meta charset=\"utf-8\">" + probe);
    const ScratchFolder folder;
    write_file(folder.path() / "page.html", html);

    host::Launch launch{.words = {*browser, "--headless", "--disable-gpu", "--disable-quic",
                                  "--no-first-run", "--disable-background-networking",
                                  "--disable-component-update", "--disable-sync",
                                  "--user-data-dir=" + (folder.path() / "profile").string(),
                                  "--virtual-time-budget=10000", "--dump-dom",
                                  "file://" + (folder.path() / "page.html").string()}};
    if (geteuid() == 0) launch.words.emplace_back("--no-sandbox");  // it will not start otherwise
    const std::string output = host::run_to_end(launch, {}, std::chrono::seconds(120)).output;

    constexpr std::string_view mark = "probeResult=";
    std::size_t at = output.find(mark);
    if (at == std::string::npos) {
        throw std::runtime_error("the script did not finish:\n" + output.substr(0, 2000));
    }
    std::string text;
    for (at += mark.size(); output.at(at) != '<'; at += 2) {
        text += static_cast<char>(std::stoi(output.substr(at, 2), nullptr, 16));
    }
    if (text.starts_with('-')) throw std::runtime_error("in the browser: " + text.substr(1));
    return text.substr(1);
}

}  // namespace inarow::test
