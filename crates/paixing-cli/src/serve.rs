//! `paixing serve`: any question, a line of JSON at a time.

use std::{num::NonZero, path::Path};

use paixing::Lang;
use paixing_api::{Watch, reply};

use crate::{
    failure::{Failure, Status},
    stream::{Input, LineCutter, stream},
    weights,
};

/// Answer one JSON request a line, in order, until the input ends
#[derive(clap::Args)]
#[command(arg = weights::flag())]
#[command(after_help = r#"Example:
  echo '{"id":7,"ask":"doudizhu.split","hand":"333BR"}' | paixing serve"#)]
pub struct Arguments {
    /// How many requests to work on at once; each may take the memory that it allows itself
    #[arg(long, value_name = "N", default_value = "1")]
    threads: NonZero<usize>,
}

impl Arguments {
    pub fn run(self, lang: Lang) -> Result<Status, Failure> {
        let input = Input::open(Path::new("-"))?;
        let (cutter, threads) = (LineCutter::default(), Some(self.threads));
        stream(input, cutter, threads, |lines, text, sink| {
            let ((text, lines), mut line) = (lines.of(text), Vec::new());
            let requests = lines.map(|(_, range)| text[range].trim_ascii());
            for request in requests.filter(|request| !request.is_empty()) {
                // A request that reports its progress is slow, and earlier replies go ahead of it.
                let progress = &mut |_| sink.hurry();
                reply(request, lang, &mut Watch::new(progress), &mut line);
                line.push(b'\n');
                sink.answers.append(&mut line);
                if !sink.relieve() {
                    break;
                }
            }
            Ok(())
        })?;
        Ok(Status::Answered)
    }
}
