//! The same programs on the PC and on both of DOSBox's cores.

use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};

use crate::process::{self, Usage, least_of};
use crate::report::{ratio, row, table};

const RUNS: usize = 2;
/// The exit code of every program, which shows that it ran to its end.
const FINISHED: i32 = 42;

/// Each body runs as many times as it says. Lines are parted by ` / ` too.
const PROGRAMS: &[(&str, u16, &str)] = &[
    ("sieve", 500,
     "mov di,4000h / mov cx,30000 / mov al,1 / rep stosb / mov si,2
      try: cmp byte ptr [si+4000h],0 / je next / mov bx,si / jmp on
      strike: mov byte ptr [bx+4000h],0
      on: add bx,si / cmp bx,30000 / jb strike
      next: inc si / cmp si,30000 / jb try"),
    ("bubble sort", 50,
     "mov di,4000h / mov cx,1000
      fill: mov bx,25173 / mul bx / add ax,13849 / stosw / loop fill / mov dx,999
      outer: mov cx,dx / mov si,4000h
      inner: mov ax,[si] / cmp ax,[si+2] / jle ok / xchg ax,[si+2] / mov [si],ax
      ok: add si,2 / loop inner / dec dx / jnz outer"),
    ("recursion", 20,
     "mov ax,27 / push ax / call fib / jmp done
      fib: push bp / mov bp,sp / mov ax,[bp+4] / cmp ax,2 / jb back
      dec ax / push ax / call fib / push ax / mov ax,[bp+4] / sub ax,2 / push ax / call fib / pop dx / add ax,dx
      back: pop bp / ret 2
      done:"),
    ("CRC-32", 1000,
     "mov si,4000h / mov di,4000
      next: mov [si],di / lodsb / xor bl,al / mov cx,8
      bit: shr dx,1 / rcr bx,1 / jnc zero / xor dx,0EDB8h / xor bx,8320h
      zero: loop bit / dec di / jnz next"),
    ("long division", 10_000,
     "mov si,4000h / mov cx,1000 / mov bx,10007 / inc di
      next: mov ax,10000 / mul word ptr [si] / add ax,di / adc dx,0 / div bx
      mov [si],dx / mov di,ax / add si,2 / loop next"),
    ("strings", 20_000,
     "mov di,4000h / mov cx,8000 / rep stosw
      mov si,4000h / mov di,9000h / mov cx,8000 / rep movsw
      mov si,4000h / mov di,9000h / mov cx,8000 / repe cmpsb"),
    ("changing an immediate", 200,
     "mov cx,50000 / next: mov word ptr patch+1,cx / rol bp,1 / patch: mov ax,0 / add bp,ax / loop next"),
    ("rewriting an opcode", 150,
     "mov cx,50000 / next: xor byte ptr patch,8 / rol bp,1 / add bx,bp / xor dx,bx / patch: inc ax / loop next"),
    ("changing an instruction's length", 150,
     "mov cx,50000 / next: xor byte ptr patch,0F0h / rol bp,1 / patch: mov bl,45h / add bp,bx / inc bx / loop next"),
    ("changing a displacement", 200,
     "mov cx,50000 / next: mov byte ptr patch+2,cl / patch: add bp,ds:[4000h] / rol bp,1 / loop next"),
    ("stepping two addresses", 12_000,
     "mov word ptr get+1,4000h / mov word ptr put+1,6000h / mov cx,1500
      get: mov al,ds:[4000h] / add al,cl / put: mov ds:[6000h],al
      inc word ptr get+1 / inc word ptr put+1 / add bp,ax / loop get"),
    ("copying two routines in turn", 100,
     "mov bx,50000
      next: lea si,one / test bl,1 / jz copy / lea si,two
      copy: mov di,4000h / mov cx,8 / rep movsw / mov ax,4000h / call ax / dec bx / jnz next / jmp done
      one: add bp,bx / rol bp,1 / inc bp / xor bp,1234h / mov ax,bp / add bp,ax / inc bp / ret
      two: inc bp / sub bp,dx / xor bp,77h / ror bp,1 / lea bp,[bp+di+3] / not bp / inc bp / ret
      done:"),
    ("generating code", 400,
     "mov dx,100
      make: mov di,4000h / mov cx,60
      next: imul si,si,25173 / add si,13849 / mov ax,si / and ah,38h / mov al,ah / inc ax / mov ah,0D8h / stosw
      mov al,5 / stosb / mov ax,si / stosw / loop next
      mov byte ptr [di],0C3h / mov di,4000h / call di / dec dx / jnz make"),
    ("generating code, to run 1,000 times", 400,
     "mov di,4000h / mov cx,60
      next: imul si,si,25173 / add si,13849 / mov ax,si / and ah,38h / mov al,ah / inc ax / mov ah,0D8h / stosw
      mov al,5 / stosb / mov ax,si / stosw / loop next
      mov byte ptr [di],0C3h / mov di,4000h / mov cx,1000 / again: call di / loop again"),
    ("generating code of varying lengths, to run 20 times", 40_000,
     "mov di,4000h / mov cx,60
      next: imul si,si,25173 / add si,13849 / mov bx,si / shr bx,13 / imul bx,bx,3
      mov ax,word ptr kinds[bx] / mov [di],ax / mov [di+2],cl / mov bl,kinds[bx+2] / add di,bx / loop next
      mov byte ptr [di],0C3h / mov di,4000h / mov cx,20 / again: call di / loop again / jmp done
      kinds db 1,0D8h,2, 31h,0C2h,2, 43h,0,1, 29h,0D3h,2, 0D1h,0C0h,2, 92h,0,1, 5,77h,3, 11h,0D5h,2
      done:"),
    ("video memory", 20_000,
     "mov bx,0B800h / mov es,bx / xor di,di / mov cx,2000 / next: stosw / inc ax / loop next"),
    ("int 10h", 900,
     "mov si,2000 / next: mov dx,si / mov ah,2 / int 10h / mov ax,0941h / mov cx,1 / int 10h / dec si / jnz next"),
    ("int 21h", 300,
     "mov cx,4000 / next: mov dl,cl / or dl,40h / mov ah,2 / int 21h / loop next"),
];

pub fn run(dosbox: &Path) -> Result<()> {
    let Some(dosbox) = process::find(dosbox, "the PC") else {
        return Ok(());
    };
    let scratch = tempfile::tempdir()?;
    let folder = scratch.path();
    let in_dosbox = |core| run_in_dosbox(&dosbox, core, folder);
    let cpu_times = || -> Result<[Duration; 3]> {
        Ok([
            least_of(RUNS, || Ok(run_in_int10(folder, "job.com")?.cpu))?,
            least_of(RUNS, || Ok(in_dosbox("normal")?.cpu))?,
            least_of(RUNS, || Ok(in_dosbox("dynamic")?.cpu))?,
        ])
    };

    write_program(folder, 1, "nop")?;
    table(
        &format!("From start to exit, the least of {RUNS}. DOSBox gets the program ready built."),
        &["what", "times as soon as DOSBox"],
    );
    let sooner = ratio(
        least_of(RUNS, || Ok(in_dosbox("normal")?.wall))?,
        least_of(RUNS, || Ok(run_in_int10(folder, "job.asm")?.wall))?,
    );
    row!("`int10 run` on a source of a few lines", "{sooner}");

    let [_, normal_start, dynamic_start] = cpu_times()?;
    table(
        &format!("CPU time, the least of {RUNS}, with DOSBox's start subtracted but not ours."),
        &[
            "program",
            "times as fast as the normal core",
            "as the dynamic core",
        ],
    );
    for &(name, times, body) in PROGRAMS {
        write_program(folder, times, body)?;
        let [ours, normal, dynamic] = cpu_times().context(name)?;
        let normal = ratio(normal.saturating_sub(normal_start), ours);
        let dynamic = ratio(dynamic.saturating_sub(dynamic_start), ours);
        row!("{name}", "{normal}", "{dynamic}");
    }
    Ok(())
}

fn write_program(folder: &Path, times: u16, body: &str) -> Result<()> {
    let source = format!(
        ".model tiny / .code / org 100h / start: {body} / dec count / jnz start
         mov ax,4C00h + {FINISHED} / int 21h / count dw {times} / end start"
    )
    .replace(" / ", "\n");
    fs::write(folder.join("job.asm"), source)?;
    process::succeed(&mut process::int10(folder, "asm job.asm -o job.com")).map(drop)
}

fn run_in_int10(folder: &Path, file: &str) -> Result<Usage> {
    let arguments = format!("run {file} --backend headless");
    let usage = process::run(&mut process::int10(folder, &arguments))?;
    ensure!(usage.status.code() == Some(FINISHED), usage.status);
    Ok(usage)
}

fn run_in_dosbox(dosbox: &Path, core: &str, folder: &Path) -> Result<Usage> {
    let settings = format!(
        "[cpu]\ncore={core}\ncycles=max\n[mixer]\nnosound=true\n[midi]\nmididevice=none\n\
         [autoexec]\nmount c .\nc:\njob.com\nif errorlevel {FINISHED} md DONE\nexit\n"
    );
    fs::write(folder.join("dosbox.conf"), settings)?;
    let mut command = process::command(dosbox, folder, "-conf dosbox.conf");
    command.envs([("SDL_VIDEODRIVER", "dummy"), ("SDL_AUDIODRIVER", "dummy")]);
    let usage = process::succeed(process::limit_cpu(&mut command, 120))?;
    fs::remove_dir(folder.join("DONE")).map_err(|_| anyhow!("DOSBox did not finish it"))?;
    Ok(usage)
}
