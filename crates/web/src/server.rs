use std::io;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};

use axum::extract::DefaultBodyLimit;
use axum::middleware::from_fn_with_state;

use crate::{StartupGame, api, assets, guard, limits, work};

pub struct Server {
    listener: TcpListener,
    startup: Option<StartupGame>,
}

impl Server {
    /// Listens on loopback. Port 0 is any free one.
    pub fn bind(port: u16, startup: Option<StartupGame>) -> io::Result<Server> {
        Ok(Server { listener: TcpListener::bind((Ipv4Addr::LOCALHOST, port))?, startup })
    }

    pub fn address(&self) -> io::Result<SocketAddr> {
        self.listener.local_addr()
    }

    /// Serves until the process ends.
    pub fn run(self) -> io::Result<()> {
        let guard = from_fn_with_state(self.address()?.port(), guard::guard);
        let routes = api::routes(self.startup).merge(assets::routes());
        let routes = routes.layer(DefaultBodyLimit::max(limits::REQUEST_BYTES)).layer(guard);
        self.listener.set_nonblocking(true)?;
        let mut runtime = tokio::runtime::Builder::new_current_thread();
        runtime.enable_all().thread_stack_size(work::STACK_BYTES);
        runtime
            .build()?
            .block_on(async { axum::serve(tokio::net::TcpListener::from_std(self.listener)?, routes).await })
    }
}
