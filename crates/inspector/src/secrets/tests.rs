use super::Masks;
use serde_json::{Value, json};

fn hidden(mut config: Value) -> Value {
    Masks::default().hide_in(&mut config);
    config
}

#[test]
fn secrets_are_masked_wherever_a_config_keeps_them() {
    let mut config = json!({
        "apiKey": "hunter2", "env": { "GITHUB_TOKEN": "hunter2", "PGPASSWORD": "hunter2", "HOME": "/home" }, "password": 1234,
        "headers": { "X-Api-Key": "hunter2", "other": "Bearer hunter2" }, "args": ["--token", "hunter2", "--api-key=hunter2", "-v"],
        "url": "postgres://me:hunter2@db/x?access_token=hunter2&a=1", "pairs": [{ "name": "SECRET", "value": "hunter2" }],
        "token": { "__jsExpr": "process.env.T ?? 'hunter2'" },
    });
    Masks::default().hide_in(&mut config);
    assert!(!["hunter2", "1234"].iter().any(|secret| config.to_string().contains(secret)), "{config}");
    assert_eq!(
        [&config["args"][3], &config["url"]],
        ["-v", "postgres://‹secret 4›@db/x?access_token=‹secret 1›&a=‹secret 5›"]
    );
    assert_eq!(
        Masks::default().in_message("bad indentation\n 3 |  apiKey: hunter2"),
        "bad indentation\n 3 |  apiKey: ‹secret 1›"
    );
}

#[test]
fn an_mcp_row_shows_none_of_its_secrets() {
    let args = [
        "-H",
        "X-Team: hunter2",
        "X-API-Key: hunter2",
        "Authorization: Basic hunter2",
        "Authorization:Bearer hunter2",
        r#"{"apiKey":"hunter2"}"#,
        "--header=Cookie: a=hunter2",
        r#"--config={"token":"hunter2"}"#,
        "https://example.test/mcp",
    ];
    let names = ["MYSQL_PWD", "API_KEYS", "SECRET_KEY_BASE", "GITHUB_TOKEN_WORK", "SLACK_WEBHOOK_URL", "ANYTHING"];
    let mut config = json!({ "args": args, "env": { "NODE_ENV": "production" }, "headers": { "X-Team": "hunter2" } });
    names.into_iter().for_each(|name| config["env"][name] = "hunter2".into());
    Masks::default().hide_in(&mut config);
    assert!(!config.to_string().contains("hunter2"), "{config}");
    assert_eq!(
        [&config["env"]["NODE_ENV"], &config["args"][2], &config["args"][8]],
        ["production", "X-API-Key: ‹secret 1›", args[8]]
    );
}

#[test]
fn the_rest_is_left_as_it_is() {
    let plain = json!({ "apiKeyEnv": "DEEPSEEK_API_KEY", "maxTokens": 5, "hotkey": "k", "key": { "__jsExpr": "process.env.KEY" }, "text": "The key is care: 关键 a=b" });
    let mut config = plain.clone();
    Masks::default().hide_in(&mut config);
    assert_eq!(config, plain);
}

#[test]
fn a_usual_row_stays_readable() {
    for line in [
        "npx -y @scope/server /some/folder",
        "npx -y @modelcontextprotocol/server-filesystem@latest ~/文档 C:\\Users\\Ann\\MyDesignProjects",
        "npx -y mcp-remote https://host/mcp --transport sse --port 3000",
        "npx some-tool --headless --port=3000 --browser chrome",
        "uvx --from some-tool==1.2 tool-cli --repository ./repo",
        "python3 -m weather.main --log-level debug",
        "/usr/local/bin/node build/index.js stdio",
        "docker run -i --rm -p 8080:80 -e GITHUB_TOKEN ghcr.io/github/github-mcp-server:latest",
        "tool http://127.0.0.1:8080/api/v1/sse?transport=sse http://[::1]:80/mcp",
    ] {
        let words: Vec<_> = line.split(' ').collect();
        let apart = json!({ "command": words[0], "args": words[1..] });
        for config in [apart, json!({ "command": line }), json!({ "command": words })] {
            assert_eq!(hidden(config.clone()), config);
        }
    }
    let config =
        json!({ "url": "https://host/mcp", "baseURL": "https://api.example.test/v1", "args": ["--port", 3000] });
    assert_eq!(hidden(config.clone()), config);
}

#[test]
fn what_is_not_known_to_be_harmless_is_masked_however_it_is_spelled() {
    for (given, shown) in [
        ("https://host/s/hunter/mcp", "https://host/s/‹secret 1›/mcp"),
        ("https://host/sk-hunter/mcp", "https://host/‹secret 1›/mcp"),
        ("https://host/mcp?profile=hunter#hunter", "https://host/mcp?profile=‹secret 1›#‹secret 1›"),
        ("postgres://me:hun/t#e@r@db:5432/x", "postgres://‹secret 1›@db:5432/x"),
        ("app:hunter@tcp(db)/x", "‹secret 1›@tcp(db)/x"),
        ("--oauth2Bearer hunter", "--oauth2Bearer ‹secret 1›"),
        ("-p hunter", "-p ‹secret 1›"),
        ("-p 1234", "-p ‹secret 1›"),
        ("-phunter", "-p‹secret 1›"),
        ("-u ann:hunter", "-u ‹secret 1›"),
        ("sbp_hunter", "‹secret 1›"),
        ("--team='hunter two'", "--team='‹secret 1›'"),
        ("TEAM=hunter", "TEAM=‹secret 1›"),
        (r#"{"team":"hunter"}"#, r#"{"team":"‹secret 1›"}"#),
    ] {
        let config = hidden(json!({ "command": format!("npx -y server {given}") }));
        assert_eq!(config["command"], format!("npx -y server {shown}"));
    }
    let config = hidden(json!({ "command": "sh", "args": ["-c", "tool -p hunter && other hunter"] }));
    assert_eq!(config["args"][1], "tool -p ‹secret 1› && other ‹secret 1›");
}

#[test]
fn an_error_shows_the_shape_of_the_yaml_that_it_quotes_and_no_value() {
    let message =
        "bad indentation (4:3)\n 2 |   args:\n 3 |     - hunter\n 4 |   url: host/hunter\nspawn tool -p hunter";
    assert_eq!(
        Masks::default().in_message(message),
        "bad indentation (4:3)\n 2 |   args:\n 3 |     - ‹secret 1›\n 4 |   url: ‹secret 2›\nspawn tool -p ‹secret 1›"
    );
}

#[test]
fn an_ordinary_word_is_not_taken_for_the_package_after_a_flag_that_may_be_a_switch() {
    for line in [
        "npx --offline some-tool hunter",
        "npx --no-auth some-tool hunter",
        "node --inspect /opt/x7Qp9Lk4Zr8/main.js hunter",
        "docker run -d image:1.2 hunter",
    ] {
        let shown = hidden(json!({ "command": line })).to_string();
        assert!(!shown.contains("hunter"), "{shown}");
    }
}

#[test]
fn a_key_is_masked_under_a_harmless_name_and_when_it_looks_like_a_flag() {
    let config = hidden(json!({
        "bearer": "hunter", "login": { "pw": "hunter" }, "cwd": "/x/Zq17x7Kp2mV9", "dataDir": "Zq18x7Kp2mV9",
        "env": { "HOME": "Zq20x7Kp2mV9", "PATH": "/bin:/opt/Zq21x7Kp2mV9/bin" },
        "args": ["--key", "--hunter", "--auth", "--token", "./hunter", "-e", "HOME=Zq22x7Kp2mV9"],
    }));
    assert!(!["hunter", "Zq"].iter().any(|secret| config.to_string().contains(secret)), "{config}");
    assert!(config["env"]["PATH"].as_str().unwrap().starts_with("/bin:/opt/‹secret"), "{config}");
    let plain = json!({
        "cwd": "C:\\Program Files\\工具", "args": ["--auth", "--port", "3000", "--no-auth", "--headless"],
        "env": { "HOME": "/home/ann", "PATH": "/bin:${HOME}/.local/bin", "LANG": "en_US.UTF-8", "DEBUG": "app:*" },
        "headers": { "Accept": "application/json, */*" },
    });
    assert_eq!(hidden(plain.clone()), plain);
}
